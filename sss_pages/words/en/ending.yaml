organiser: "The organiser ended the campaign.[ Victory goes to {winners:player}.]"

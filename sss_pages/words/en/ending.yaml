organiser: The organiser ended the campaign.

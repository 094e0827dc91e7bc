gallery:
  title: Arms and portraits
  close: Close
  arms: Arms
  house_arms: Your arms
  portraits: Portraits
  compose: Compose arms
  upload: Your own picture
  take_back: Remove
  done: Done
  back: Back
  sent: The site will change once this is accepted.
  taking_back: Your picture will leave the site. Arms go back to those that you were given on joining.
  card_first: Arms can be sent only once your card has been accepted.
  routes: A picture does not fit in a message, so it goes to a chat as a file.
  colour: Your lands on the map take the field's colour, if it is free and the game does not set colours itself.
  public: "Everyone sees arms and portraits, and the master can take them down. You can send up to {most} pictures in a day."
  parts: {tinctures: Field, metals: Metal, divisions: Division, charges: Charge}
  options:
    tinctures: red, blue, green, purple, orange, teal, black, rose, brown, olive, sky blue, murrey
    metals: gold, silver
    divisions: plain, chief, indented chief, waves, bordure, battlements, mount
    charges: tower, star, crescent, lily, sword, key, anchor, crown, sun, cross, fir, fish, eagle, axe, horseshoe, chalice

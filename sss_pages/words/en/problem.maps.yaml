map_players: This game's maps are generated for {least}–{most} players. Give the number in digits.
map_not_generated: This game cannot generate maps. Take its own, and change it in the map maker on the site.
map_seed_alone: A seed is only for a generated map. Add --map-for and the number of players.
map_exists: There is a map here already, and a new one will not replace it. Remove this file, or --map-for.
map_fixed: The map has been made already. To change it, open the map maker on the campaign's site.
map_too_small: This map seats up to {most} {most|player|players}, but {enrolled} have enrolled. Add lands or starting places.
picture_missing: There is no picture "{name}" in the folder campaign. Put it there, or correct the name; letter case matters.
picture_too_big: The picture is too big. Bring it within {megabytes} MB and {megapixels} megapixels.
picture_shape: The picture is too small or too narrow. Each side needs {least} pixels, and neither may be over {stretch} times the other.
picture_unreadable: This is not a PNG, JPEG or WebP picture, or it is damaged. Save the map in one of those formats.
picture_changed: The map's picture was changed after the start, so the map is drawn without it. Restore the file, or adopt it with `sss amend rules`.

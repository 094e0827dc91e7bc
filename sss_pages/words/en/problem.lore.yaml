lore_link: The link “{link}” leads nowhere. Check the name, or add that page to campaign/pages/.
lore_anchor: The link “{link}” names a heading that the page does not have, so it leads to the top of the page.
lore_picture: There is no picture “{link}”, so only its caption is shown. Put it in campaign/pages/ as PNG, JPEG, WebP or GIF.
lore_far_picture: The picture “{link}” is on another site, which would learn who reads yours, so it is shown as a link. Save it in campaign/pages/ and give its file name.
lore_tag: The tag {tag} is not one that pages know, so it is shown as typed. Remove it, or use Markdown.
lore_front_matter: The facts between the lines at the top cannot be read, so they are ignored. Put a title that has a colon in quotes.
lore_unreadable: This page is left out. {cause}
lore_twice: This file is left out, because “{other}” is the same page. Rename one of them.
lore_shortcut: This is a link to another file, so it is left out. Put the file itself here.
lore_unknown_file: This file is not published. A page must be text whose name ends in .md; a picture must be PNG, JPEG, WebP or GIF.

# Files
too_big: The file is larger than {limit} KiB. Check that it is the right file.
not_text: This is not a text file. Save it as plain text, in UTF-8.
encoding: The text is not in UTF-8, UTF-16 or Windows-1251. Save the file as UTF-8.
control_character: There is an unprintable character here ({character}). Retype the line, or save the file as UTF-8.
yaml: "This is not valid YAML[ ({cause})]. Check the indentation and the brackets, put a space after each colon, and quote text that holds a colon."
yaml_tag: A value cannot begin with "!". Put it in quotes.
yaml_alias: A value cannot begin with "*". Put it in quotes.
two_documents: The file goes on after a line of "---". Remove that line.
odd_key: A key must be a plain word. Check the brackets on this line.
repeated_key: '"{key}" is given twice. Keep one.'
too_deep: This is nested more than {limit} levels deep. Check the brackets.
too_many_values: The file holds more than {limit} values. Shorten it.
too_many_lines: The file has more than {limit} lines. Check that it is the right file.
too_many_aliases: The file uses more than {limit} aliases. Write the values out.
unknown_key: There is no setting "{key}".[ Did you mean "{hint}"?] Check its spelling and indentation.
missing_key: '"{key}" is missing. Add it.'
bad_value: '"{key}" needs {expected}[, not "{value}"].[ Did you mean "{hint}"?]'
# Rulesets
unknown_ruleset: 'There is no ruleset "{name}". Choose from: {known}.'
bad_map: "{cause}"
# Orders
empty_orders: "The file holds no orders. To do nothing on purpose, write `orders: [[]]`."
not_orders: "This does not look like orders. Begin with a line `orders:`. The site's page of orders has examples."
unknown_part: '"{typed}" is not a part of an order file.[ Did you mean "{hint}"?] The parts are speech, orders, policies, letters and cancel.'
order_outside_list: 'Put "{typed}" under `orders:`, on a line that begins with "- ".'
too_many_orders: There are more than {limit} orders. The rest were not read.
too_many_problems: After {limit} mistakes the orders from here on, and the policies, were not read. Mend those above first.
too_many_listed: The lists hold more than {limit} items in all, so the orders from here on, and the policies, were not read. Shorten them.
not_an_order: "An order looks like `- name: value`."
unknown_order: There is no order "{typed}" in this step.[ Did you mean "{hint}"?] The site's page of orders lists them all.
no_space_after_colon: Put a space after the colon in "{typed}".
nested_twice: Alternative orders cannot hold alternatives of their own.
takes_nothing: This order takes no value. Write its name alone, or remove the line.
ambiguous: '"{typed}" could mean {options}. Write one of these instead.'
unknown_field: 'There is no field "{typed}" here.[ Did you mean "{hint}"?][ The fields are: {known}.]'
missing_field: '"{field}" is missing. Add `{key}:` with a value.'
field_unused: '"{field}" does not apply with these choices, and is ignored.'
bad_field: '"{field}" needs {expected}[, not "{typed}"].'
unknown_name: '{^field}: nothing is called "{typed}".[ Did you mean "{hint}"?][ You can choose from: {known}.]'
text_length: '"{field}" has {length} {length|character|characters}. It needs from {least} to {most}.'
cut_by_hash: '"{field}" ends before the "#", which begins a comment. To keep the rest, put the text in quotes.'
too_many_items: '"{field}" has more than {limit} items. Shorten it.'
not_policies: "A policy looks like `name: value`."
unknown_policy: There is no policy "{typed}" in this step.[ Did you mean "{hint}"?] The site's page of orders lists them all.
too_many_letters: There are more than {limit} letters. The rest were not read.
cut_by_comma: 'Inside braces a comma ends the text, so "{rest}" is cut off. Put the whole text in quotes.'
not_a_letter: "A letter looks like `- {{to: anna, text: Peace?}}`."
letter_to_self: A letter must be to another player.
nothing_to_cancel: There is no repeating order number {number}; you have {count}.
number_range: '"{field}" is {amount}, and must be {expected}.'
total_range: '"{field}" comes to {amount}, and must be {expected}.'
listed_twice: '"{field}" names the same thing twice. Keep one.'
not_offered: "{^field}: {item} is not open to you here.[ You can choose from: {known}.]"
too_many_of: "{^field}: you ask for {count} of {item}, and the most is {most}."
order_closed: "{^order} is not open to you now: {why}"
not_repeatable: "{^order} cannot be set to repeat. Remove `repeat`."
order_limit: "{^order} can be given only {limit} {limit|time|times} in this step."
order_twice: "{^order} is already given for the same thing[ on line {other_line}]. Keep one."
orders_clash: "{^order} cannot go together with {other}[ on line {other_line}]. Keep one."
overspent: "{^budget}: this needs {needs}, and {left} {left|is|are} left."
may_overspend: "{^budget}: this needs {needs}, and {left} {left|is|are} left. Unless more arrives in time, the order will shrink or lapse."
underspent: "{^budget}: this uses {needs}, and all {left} must be used."
repeat_skipped: "Repeating order {number} will be skipped. {why}"
repeat_doubtful: "Repeating order {number} may fall short. {why}"
too_many_repeating: At most {limit} orders can repeat, so this one is carried out once. Cancel another.
# Scenarios
scenario_expects_nothing: This scenario has no `expect`, so it cannot fail. Say what must happen.
bad_position: "The position cannot be set up: {cause}"

# The reader of plain words. A problem's `fixes` are told after it, by forum_fixes.
forum_word: "It is not clear what “{word}” means here. Remove the word, or put it another way."
forum_ambiguous: This can be read in more than one way.
forum_twice: "Two values fall to the field “{field}”. Keep one, or write two orders."
forum_no_count: "It does not say how many: {word}. Add a number, or “all”."
forum_no_amount: It is not clear how many that comes to. Write the number.
forum_none_left: There are none left for this order.
forum_none_possible: You cannot afford even one.
forum_who_leads: It is not clear who leads. Write “with the lord” or “without the lord”.
forum_unfinished: "Something is missing after “{word}”."
forum_unpaired: "The sign {sign} has no partner. Close the bracket or quotation."
forum_too_long: The line, or the whole text, is too long or too tangled. Write one order a line.
forum_no_order: "No order is recognised in “{word}”. If it is only a remark, begin the line with //."
forum_question: A question is not an order. To ask the master, begin a line with “To the master:”.
forum_past: "“{word}” speaks of the past, so this is not an order."
forum_excepting: "With “{word}” it is not clear what you want. Name just what is to be done, and with what."
forum_denial: "With “{word}” this is not an order. Whatever you do not order is not done."
forum_others: This seems to tell what someone else does, so it is not an order. If it is yours, begin with the verb.
forum_no_last_orders: You have no earlier orders to repeat. Write this round's.
forum_not_binding: This only sends your part. Nothing makes the other side send anything back.
forum_condition: "The condition is not understood. It may test what you hold or what your last report told you: “if I have at least 3 gold”, “if I can afford it”, “if I was attacked”. It cannot answer what others do this round."
forum_one_order: It is not clear which orders the condition or the rounds are for. Give each order its own line.
forum_one_alternative: After “otherwise” there must be exactly one whole order.
forum_rounds: "It is not clear which rounds are meant. Write “in round 8”, “rounds 8-10” or “for the next 3 rounds”."
forum_how_long: "Say for how long: “I am away for 3 rounds”, or “until round 9”."
forum_needs_upgrade: This campaign's engine knows no conditions or plans yet. Ask the organiser to run `sss upgrade`.
forum_instead: This line cannot be carried out as it stands.
forum_fixes: "You could write:{fixes}"
forum_struck: Part of the line is crossed out. Delete what is crossed out.
forum_order_in_prose: The line looks like an order but stands in a speech or letter, so it is neither published nor carried out. Put a line “Private:” before your orders; if it is part of the text, put it in quotation marks.
forum_below_order_in_prose: A line above this one looks like an order, so this one is neither published nor carried out. Mend that line first.
forum_open_speech: It is not clear where the speech ends, so this line and those below are neither published nor carried out. Put a line “Private:” right after the speech, even if no orders follow.
forum_speech_under_order: This line would be published as a speech, but it stands right under an order. Join it to the order, or move the speech to the top.
forum_no_recipient: "The letter names nobody. Write “Letter to Gustav: text”."
forum_secret_speech: A speech is published, but this one is inside a private tag. Move it out of the tag.
secret_in_speech: '"{typed}:" stands inside the speech, which is published. Move it to the start of its line.'

speech: речь
cancel: отменить
repeat: повторять
letter_to: адресат
letter_text: текст письма

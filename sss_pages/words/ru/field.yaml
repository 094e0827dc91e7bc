speech: речь
cancel: отменить
repeat: повторять
letter_to: адресат
letter_text: текст письма
to_master: обращение к мастеру

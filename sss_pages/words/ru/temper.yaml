random: случайный

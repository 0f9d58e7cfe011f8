locale_name = Deutsch
locale_date = { $day }.{ $month }.{ $year }
locale_thousands = .
locale_yes = ja

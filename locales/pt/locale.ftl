locale_name = Português
locale_date = { $day }/{ $month }/{ $year }
locale_thousands = {"."}
locale_yes = sim

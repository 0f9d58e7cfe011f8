locale_name = Español
locale_date = { $day }/{ $month }/{ $year }
locale_thousands = {"\u00A0"}
locale_yes = sí

locale_name = Français
locale_date = { $day }/{ $month }/{ $year }
locale_thousands = {"\u00A0"}
locale_yes = oui

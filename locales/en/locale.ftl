### The locale's name, and how it writes.

# In its own language.
locale_name = English
# The month and the day have two digits each.
locale_date = { $year }-{ $month }-{ $day }
# Between a number's groups of three digits.
locale_thousands = ,
# The letter that answers yes. In any locale, y does too.
locale_yes = y

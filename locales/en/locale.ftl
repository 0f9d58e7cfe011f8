### The locale's name, and how it writes.

# In its own language.
locale_name = English
# The month and the day have two digits each.
locale_date = { $year }-{ $month }-{ $day }
# Between a number's groups of three digits.
locale_thousands = ,
# It answers a question, and so does its first letter. In any locale, y does too.
locale_yes = yes

# The errors of classes and homework. As in errors.ftl, an id is the error's code, and never changes.

## For a teacher

no_such_class = This link opens no class. It may have been replaced, or the class deleted. Use the class’s latest link.
no_such_other_class = The other class’s link opens no class. Use its latest link.
bad_class_name = A class’s name is 1 to 60 characters, on one line. Type another.
bad_pupil_name = Name { $number }, { $name }, cannot be used: a pupil’s name is 1 to 40 characters, on one line. Change it.
class_is_full = A class holds 200 pupils, and this would make { $count }. Remove some, or make another class.
no_such_pupil = That pupil is not in this class. Reload the class.
too_many_classes = Your network has made as many classes or assignments as this server takes at once. Try again in a few minutes.
bad_title = A title is at most 60 characters, on one line. Shorten it.
bad_due_date = { $due } is not a due date. Write one such as 2027-01-08.
no_such_zone = { $zone } is not a time zone. Use a name such as Europe/London.
assignment_too_long = Homework has at most 200 words, and this list has { $count }. Split it.
assignment_is_empty = This list has no word that can be set. Choose another.
too_many_assignments = A class holds 500 assignments. Delete some old ones.
assignment_begun = A pupil has begun this homework, so its words and their marking cannot change. Set it again as a new one.
no_hard_words = No pupil has had trouble with a word yet. Try again when more have played.

## For a pupil

no_such_code = That code is not right. Check your card and try again, or ask your teacher.
too_many_codes = That code is not right, and many wrong ones have been tried here. Check your card carefully, or ask your teacher.
not_signed_in = You are not signed in. Scan your card, or type your code.
no_such_assignment = That homework is not here. It may have been deleted: go back to the list.

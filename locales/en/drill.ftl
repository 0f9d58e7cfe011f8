### Why a drill cannot be given. Each id is an HTTP error's code.

drill_bad_places = { $places } is not a range of places. Give the first and the last, counting from 1, as in 1-500.
drill_no_words = No word here has a length of { $length }. Choose another length.
drill_past_end = The racks of length { $length } end at place { $total }, so there is none at { $first }. Choose an earlier range.
drill_too_long = A drill here takes at most { $most } racks. Choose a shorter range.
drill_is_over = This drill has no rack left. Start another.

### The letters that extend a word. $letters are for a screen reader.

hooks_front = front hooks: { $letters }
hooks_back = back hooks: { $letters }
hooks_key = The small letters are hooks: each makes another word on that side.

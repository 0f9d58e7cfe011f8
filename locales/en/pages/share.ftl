### Passing on a link, a code or a result.

share_copied = Copied.
share_selected = It is selected. Copy it from there.
share_copy = Copy
share_class_link = Link for your class
share_local_only = This link works only on this machine. Run { $command } to open it to others.
share_link = Link
share_challenge = They get the same words, and your score to beat. The code works in any Wordtwirl.
share_code = Code
share_copy_code = Copy the code
share_copy_link = Copy the link

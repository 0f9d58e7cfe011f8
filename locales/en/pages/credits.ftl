### Where the words come from. The notices themselves are in data/licenses/, and are never translated.

credits_heading = Word sources
credits_about = Wordtwirl’s words and meanings are made from the work of these people and projects. Open one to read its terms.
credits_languages = The words of the languages other than English are adapted from sources under the MPL and CC BY-SA 4.0, and stay under those licences. The pictures’ names are Unicode’s.
credits_own = Wordtwirl itself is under the MIT or the Apache-2.0 licence, at your choice.
credits_as_text = All the notices as one text file

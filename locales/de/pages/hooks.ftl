hooks_front = davor passt: { $letters }
hooks_back = dahinter passt: { $letters }
hooks_key = Jeder kleine Buchstabe verlängert das Wort auf seiner Seite zu einem neuen.

/* Gathers the code that a short command such as `solve` runs, since the first touch of each 64 kB
   of the program is a page fault. Each function has a section that holds its mangled name.
   A pattern that no longer matches costs only speed. */
SECTIONS {
  .text.start : {
    *crt1.o(.text) *crtbegin*.o(.text)
    /* Reading the arguments. */
    *(.text.main .text.*3cli4main* .text.*cli..Arguments* .text.*cli..Globals*)
    *(.text.*cli..solve..* .text.*cli..word_source..* .text.*cli..list_options..*)
    *(.text.*clap_builder?parser* .text.*clap_builder?builder* .text.*clap_builder?util*)
    *(.text.*clap_builder..parser* .text.*clap_builder..builder* .text.*clap_builder..util* .text.*clap_lex*)
    /* Solving. */
    *(.text.*3cli5solve* .text.*3cli11word_source* .text.*3cli6report5lines*)
    *(.text.*7lexicon3raw5index*search* .text.*7lexicon7Lexicon* .text.*7lexicon4word*)
    *(.text.*6solver4rack* .text.*6solver5solve*)
    /* The standard library: small generic functions, and then what comes compiled. */
    *(.text.*raw_vec* .text.*4once* .text.*9once_lock* .text.*FnOnce9call_once* .text.*5Error5cause*)
    *(.text.*7type_id* .text.*RF$T*Display* .text.*3std2io8buffered* .text.*default_write_fmt*)
    *(.text._RN*_3std* .text._RN*_4core* .text._RN*_5alloc* .text.*std_detect*)
  }
} INSERT BEFORE .text;

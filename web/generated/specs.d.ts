// Written by scripts/generate. Do not edit.

// The program serves specs.js itself, from src/server/pages/specs.rs.

export declare const DEFAULT_LANGUAGE: "en";

export declare const NAMES: [ "unscramble", "warp", "sprint", "hunt", "weave" ];

export declare const RACED: [ "sprint", "warp", "hunt", "weave" ];

export declare const RACE_CLOCKS: [ 30, 60, 90, 120, 180, 300, 600, "off" ];

export declare const SPECS: {
  "hunt": {
    "one_rack": true,
    "option_names": [ "length", "timer", "bonus_every", "bonus_seconds" ],
    "options": {
      "bonus_every": {
        "choices": [ 0, 1, 2, 3, 4, 5, 10 ],
        "default": 5
      },
      "bonus_seconds": {
        "choices": [ 5, 10, 15, 20, 30, 60 ],
        "default": 10
      },
      "length": {
        "choices": [ "random", 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 ],
        "default": "random"
      },
      "timer": {
        "choices": [ 60, 120, 180, 240, 300, 600, "auto", "off" ],
        "default": 180
      }
    },
    "packs": true,
    "paths": [ "/play/hunt" ],
    "race_seconds": 180,
    "ranked": false
  },
  "sprint": {
    "one_rack": false,
    "option_names": [ "category", "timer" ],
    "options": {
      "category": {
        "choices": [ "random", "animals", "countries", "programming", "space", "food", "sports", "music", "nature", "geography", "science" ],
        "default": "random"
      },
      "timer": {
        "choices": [ 30, 60, 90, 120, "off" ],
        "default": 60
      }
    },
    "packs": false,
    "paths": [ "/puzzles/wordscramble", "/play/sprint" ],
    "race_seconds": 60,
    "ranked": true
  },
  "unscramble": {
    "one_rack": false,
    "option_names": [ "level", "timer" ],
    "options": {
      "level": {
        "choices": [ "beginner", "intermediate", "advanced" ],
        "default": "beginner"
      },
      "timer": {
        "choices": [ null, 15, 30, 60, 120, 180, 300, "off" ],
        "default": null
      }
    },
    "packs": false,
    "paths": [ "/play/unscramble" ],
    "race_seconds": null,
    "ranked": false
  },
  "warp": {
    "one_rack": true,
    "option_names": [],
    "options": {},
    "packs": false,
    "paths": [ "/play/warp" ],
    "race_seconds": 120,
    "ranked": false
  },
  "weave": {
    "one_rack": true,
    "option_names": [ "length" ],
    "options": {
      "length": {
        "choices": [ "random", 3, 4, 5, 6, 7 ],
        "default": "random"
      }
    },
    "packs": false,
    "paths": [ "/play/weave" ],
    "race_seconds": 180,
    "ranked": false
  }
};

export declare const LANGUAGES: {
  "en": {
    "code": "en",
    "first_daily": "2026-01-01",
    "keeps": "",
    "levels": 1000,
    "meanings": true,
    "suffix": ""
  },
  "de": {
    "code": "de",
    "first_daily": "2026-12-24",
    "keeps": "äöü",
    "levels": 300,
    "meanings": false,
    "suffix": "_de"
  },
  "es": {
    "code": "es",
    "first_daily": "2026-12-24",
    "keeps": "ñ",
    "levels": 300,
    "meanings": false,
    "suffix": "_es"
  },
  "fr": {
    "code": "fr",
    "first_daily": "2026-12-24",
    "keeps": "",
    "levels": 300,
    "meanings": false,
    "suffix": "_fr"
  },
  "pt": {
    "code": "pt",
    "first_daily": "2026-12-24",
    "keeps": "ç",
    "levels": 300,
    "meanings": false,
    "suffix": "_pt"
  }
};

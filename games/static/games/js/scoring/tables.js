// Written by `python -m tools.twin_tables`.
export const RANKS = ["", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const JACK = 11;
export const PICTURES = [11, 12, 13];
/** @type {Record<string, {name: string, symbol: string}>} */
export const SUITS = {S: {name: "spades", symbol: "♠"}, H: {name: "hearts", symbol: "♥"}, D: {name:
  "diamonds", symbol: "♦"}, C: {name: "clubs", symbol: "♣"}};
export const FULL_PACK = ["AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S", "JS", "QS",
  "KS", "AH", "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H", "JH", "QH", "KH", "AD", "2D",
  "3D", "4D", "5D", "6D", "7D", "8D", "9D", "10D", "JD", "QD", "KD", "AC", "2C", "3C", "4C", "5C",
  "6C", "7C", "8C", "9C", "10C", "JC", "QC", "KC"];
export const SHORT_PACK = ["AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S", "JS", "AH",
  "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H", "JH", "AD", "2D", "3D", "4D", "5D", "6D",
  "7D", "8D", "9D", "10D", "JD", "AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "10C", "JC"];
export const SHORT_PACK_FOR = [5];
export const TEN = "10D";
/** @type {Record<string, string>} */
export const TWOS = {hearts: "2H", spades: "2S"};
export const ACES = ["AS", "AH", "AD", "AC"];
export const TEN_POINTS = 2;
/** @type {Record<string, number[]>} */
export const MAJORITY_POINTS = {nobody: [2, 0, 0, 0, 0, 0], split: [2, 1, 0, 0, 0, 0], "one-each":
  [2, 1, 1, 1, 1, 1]};
export const FEWEST_LIKELY = 7;
export const MOST_LIKELY = 30;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;
export const HAND = 4;
export const OPENING_CARDS = 4;
export const HIGHEST_TOTAL = 10;
export const TOTALS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** @type {Record<string, import("./types.js").Rules>} */
export const PRESETS = {classic: {preset: "classic", settings: {suit: "hearts", ties: "nobody", wip:
  "lone-card", "cancel-wips": "yes", "last-deal-wips": "yes", moves: "simple", "must-hold": "no"}},
  flemish: {preset: "flemish", settings: {suit: "spades", ties: "split", wip: "any-clearing",
  "cancel-wips": "no", "last-deal-wips": "no", moves: "doubles", "must-hold": "yes"}}};
/** @type {Record<string, string[]>} */
export const SETTINGS = {suit: ["hearts", "spades"], ties: ["nobody", "split", "one-each"], wip:
  ["lone-card", "any-clearing"], "cancel-wips": ["yes", "no"], "last-deal-wips": ["yes", "no"],
  moves: ["simple", "sums", "doubles"], "must-hold": ["yes", "no"]};
export const LIMITS = {NAME: 60, TITLE: 200, MANCHES: 200, POINTS: 99, END_TARGET: 9999, FIRST_YEAR:
  1900, LAST_YEAR: 2999};
export const ENTRY_VERSION = 1;
export const SORTED_CAPTURES = 64;
export const SUGGESTIONS = 3;
export const MOST_NAMED = 12;
export const SHORT = 4;
export const SHORTEN_FROM = 4;
/** @type {Record<string, string>} */
export const PLAIN_LETTERS = {"`": "'", "æ": "ae", "ø": "o", "đ": "d", "ı": "i", "ł": "l", "œ":
  "oe", "ʹ": "'", "ʻ": "'", "ʼ": "'", "ʽ": "'", "ˊ": "'", "ˋ": "'", "՚": "'", "֊": "-", "־": "-",
  "׳": "'", "ᅟ": " ", "ᅠ": " ", "᠆": "-", "‐": "-", "‒": "-", "–": "-", "—": "-", "―": "-", "‘":
  "'", "’": "'", "‛": "'", "′": "'", "⁃": "-", "−": "-", "⠀": " ", "⸗": "-", "⸺": "-", "⸻": "-",
  "゠": "-", "ꞌ": "'"};
export const UNSEEN =
  /[\u00ad\u0300-\u033f\u0342\u0346-\u036f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u206f\ufe00-\ufe0f\ufeff]/g;
export const ACUTES = /[\u00b4\u1ffd]/g;
export const DIRECTIONS = /[\u061c\u200e-\u200f\u202a-\u202e\u2066-\u2069]/g;
export const SPACES =
  /[\u0009-\u000d\u001c-\u0020\u0085\u00a0\u1680\u2000-\u200a\u2028-\u2029\u202f\u205f\u3000]/g;

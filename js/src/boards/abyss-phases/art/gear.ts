/** Hats, which stand on the origin, and the tools of each trade, which are centred on it. */
import {
  at,
  BLUE,
  BROWN,
  ball,
  GOLD,
  GREEN,
  glow,
  INK,
  LIME,
  line,
  marked,
  NAVY,
  ORANGE,
  oval,
  PLUM,
  paired,
  RED,
  SAND,
  SLATE,
  STEEL,
  shape,
  spread,
  TEAL,
  tube,
  WHITE,
  wash,
} from "./pen";

const pole = tube("M0-16V22", BROWN, 2.2);

export const hats = {
  cap: (colour: string) => tube("M-2-8q-4-9-13-9q2 7 13 9", WHITE, 1.5) + shape("M-12 1Q-10-12 1-11Q8-9 16 1Z", colour),
  beret: (colour: string) => shape("M-10 1C-24-8 2-16 13-7Q15-3 10 1Z", colour) + tube("M-10 1H10", GOLD, 1.6),
  straw: shape("M-8-2Q-8-12 0-12T8-2", SAND) + line("M-7-4H7", RED, 2.4) + shape("M-19 1Q0-8 19 1Q0 4-19 1", SAND),
  top: (colour: string) =>
    shape("M-8 0-9-16H9L8 0Z", colour) + line("M-7-4H7", GOLD, 2.6) + tube("M-13 0H13", colour, 2),
  cone: (colour: string) =>
    shape("M-10 0Q-7-12-9-21Q5-16 10 0Z", colour) +
    wash("M-1-12l3 4-3 4-3-4Z", GOLD) +
    tube("M-14 1Q0-2 14 1", colour, 2.4),
  helm: (plume: string) =>
    shape("M2-11C2-22-14-21-18-8Q-8-15-2-10Z", plume) +
    shape("M-11 1C-12-16 12-16 11 1Z", STEEL) +
    line("M2-8q4 1 5 4", WHITE) +
    tube("M-12 1H13", GOLD, 1.8),
  bicorne: (colour: string) =>
    shape("M-20 2Q-12-3-9-10Q0-18 9-10Q12-3 20 2Q0-2-20 2", colour) +
    line("M-14-2Q-10-5-7-9Q0-15 7-9Q10-5 14-2", GOLD) +
    ball(0, -6, 2.6, WHITE),
  scarf: (colour: string) =>
    shape("M-10-1l-10-4 3 6-2 6Z", colour) +
    shape("M-12 2C-10-12 10-12 12 2Q0-1-12 2", colour) +
    line("M-6-3Q0-7 8-2", WHITE, 2, "0 4.5"),
  horns:
    paired(shape("M8-3Q21-4 17-17Q15-9 6-8Z", WHITE)) +
    shape("M-11 1C-11-14 11-14 11 1Z", STEEL) +
    tube("M-11 1H11", BROWN, 2),
  turban: (colour: string) =>
    shape("M-11 2C-21-16 21-16 11 2Q0-2-11 2", colour) + line("M-11-7 0-2 11-7") + ball(0, -4, 3, GOLD),
  wreath: spread(6, (x) => at(x * 11, x * x * 3 - 1, shape("M0 1Q-6-5 0-11Q6-5 0 1", LIME), 0.9, x * 50)),
  crown:
    shape("M-11 1-14-12-6-6 0-15 6-6 14-12 11 1Q0-1-11 1", GOLD) +
    ball(0, -4, 2, RED) +
    paired(ball(14, -12, 1.5, WHITE)),
  tiara: spread(5, (x) => ball(x * 10, x * x * 5 - 6, 3.6 - x * x, WHITE)) + tube("M-12 2Q0-5 12 2", GOLD, 1.4),
};

export const coin = ball(0, 0, 7, GOLD) + shape("M0-3 3 0 0 3-3 0Z", ORANGE);

export const props = {
  letter: shape("M-14-9H14V10H-14Z", WHITE) + line("M-14-9 0 2 14-9") + ball(0, 2, 3.4, RED),
  scroll:
    shape("M-10-14H10V14H-10Z", WHITE) +
    line("M-6-7H6M-6-2H6M-6 3H2", SLATE) +
    tube("M-12-14H12M-12 14H12", SAND, 3.5) +
    ball(5, 7, 2.6, RED),
  book:
    shape("M-17-8V12H17V-8Z", RED) +
    paired(shape("M0-8Q7-14 15-11V8Q7 6 0 11Z", WHITE) + line("M4-5l7-2M4 0l7-2M4 4l7-1", SLATE)),
  quill: shape("M-8 20V11l4-4h8l4 4v9Z", NAVY) + shape("M0 3Q-6-14 11-24Q14-6 0 3", WHITE) + line("M-1 9Q2-6 8-17"),
  spyglass: at(
    0,
    0,
    shape("M-16-3H0V3H-16Z", GOLD) + shape("M-5-4.5H12V4.5H-5Z", BROWN) + shape("M11-6H17V6H11Z", GOLD),
    1,
    -40,
  ),
  hammer: tube("M0-10V19", BROWN) + shape("M-11-17H9l4 5-4 5H-11Z", STEEL),
  wrench: tube("M0-4V17", STEEL, 4) + shape("M-3-19V-11H3V-19C14-14 8-3 0-3S-14-14-3-19", STEEL),
  bricks:
    shape("M-15 6H0V15H-15ZM0 6H15V15H0ZM-8-3H8V6H-8Z", RED) +
    tube("M5-13l7-7", BROWN) +
    shape("M-9-4 0-18 9-10Z", STEEL),
  sickle: tube("M0 6V19", BROWN) + shape("M-2 6V1C12-2 10-16-8-15C14-28 24 4-2 6", STEEL),
  crook: tube("M0 22V-10C0-23 14-22 12-11", BROWN, 2.6),
  basket:
    tube("M-11 2C-11-19 11-19 11 2", BROWN, 1.6) +
    spread(3, (x) => ball(x * 7, x * x * 2 - 2, 4.5, x ? RED : LIME)) +
    shape("M-14 1H14L10 15H-10Z", SAND) +
    line("M-12 8H12M-5 1l1 14M5 1 4 15", BROWN),
  ball: marked(oval(0, 0, 12), WHITE, wash("M0-12Q-12 0 0 12H-14V-12M0-12Q12 0 0 12H14V-12", RED)),
  sieve:
    line("M-7 5V18M0 8V22M7 5V16", BROWN, 2, "0 4") +
    marked(oval(0, -3, 15, 8), SAND, line("M-15-6H15M-15 0H15M-7-12V6M0-12V6M7-12V6", BROWN)) +
    tube(oval(0, -3, 15, 8), BROWN, 1.6),
  bell: tube("M0-19V-8", BROWN) + ball(0, 12, 3, BROWN) + shape("M-12 10Q-8 5-8-1C-8-13 8-13 8-1Q8 5 12 10Z", GOLD),
  purse: shape("M-4-7-8-15H8L4-7C22 6 14 15 0 15S-22 6-4-7", BROWN) + tube("M-5-7H5", RED, 1.5) + at(0, 5, coin, 0.85),
  coins: spread(4, (y) => shape(oval(-4, 5 - y * 7, 10, 4), GOLD)) + at(9, 9, coin, 1.1),
  lantern:
    glow(0, 0, 24) +
    line(oval(0, -15, 4)) +
    shape("M-8-7H8L6 10H-6Z", "#fff08a") +
    wash("M0-4Q7 7 0 7T0-4", ORANGE) +
    shape("M-10-7 0-14 10-7ZM-8 10H8V13H-8Z", BROWN),
  sword: shape("M-3 9V-19L0-25 3-19V9Z", WHITE) + tube("M0 10V19", BROWN) + tube("M-8 10H8", GOLD, 2.4),
  shield: shape("M0-16Q7-12 13-12Q15 9 0 17Q-15 9-13-12Q-7-12 0-16", BLUE) + line("M0-10V10M-8-3H8", GOLD, 3.4),
  trident: pole + tube("M-8-21V-15Q0-5 8-15V-21M0-25V-8", GOLD, 2.4),
  flag: pole + shape("M1-18Q10-22 22-17L16-11 22-4Q10-9 1-5Z", RED) + ball(0, -20, 2.4, GOLD),
  flask:
    marked("M-4-15V-6C-20 4-12 15 0 15S20 4 4-6V-15Z", WHITE, wash("M-20 2Q0-2 20 3V20H-20", LIME)) +
    tube("M-5-15H5", BROWN, 2) +
    ball(3, -23, 2.4, LIME),
  salve: shape("M-11-7H11V13H-11Z", WHITE) + tube("M-11-9H11", BROWN, 4) + line("M0-1V9M-5 4H5", GREEN, 3.6),
  bow:
    line("M-5-21V21") +
    tube("M-5-21Q17 0-5 21", BROWN, 2.4) +
    line("M-10 0H14", INK, 1.8) +
    shape("M12-4 19 0 12 4Z", STEEL),
  wheel:
    spread(4, (x) => at(0, 0, tube("M0-16V16", BROWN, 1.8), 1, x * 67.5)) +
    tube(oval(0, 0, 10), BROWN, 2.6) +
    ball(0, 0, 3, GOLD),
  fork: pole + tube("M-7-23V-11H7V-23M0-23V-11", STEEL, 1.6),
  key: tube(`${oval(0, -11, 6)}M0-5V18H7M0 11H6`, GOLD, 3),
  horn: shape("M-16 6Q0 4 9-14L17 4Q0 4-15 10Z", GOLD) + shape("M-8 8 5 5V19L-1 16-8 21Z", RED),
  gem: shape("M-13-4-7-12H7L13-4 0 13Z", "#7fe5f0") + line("M-13-4H13M-3-12-5-4 0 13 5-4 3-12", WHITE),
  oar: tube("M0-23V4", BROWN, 2.4) + shape("M0 0Q8 6 5 23H-5Q-8 6 0 0", SAND),
  scales:
    tube("M0-15V15M-7 15H7M-11-10H11", GOLD, 1.8) + paired(line("M5 3 11-10 17 3") + shape("M5 3H17Q11 12 5 3", GOLD)),
  lens: tube("M0 5V19", BROWN, 3.4) + ball(0, -6, 10, "#d6f7ff") + tube(oval(0, -6, 10), GOLD, 1.8),
  compasses: tube("M-10 17 0-13 10 17M-9 4Q0 9 9 4", GOLD, 2) + ball(0, -13, 4, STEEL),
  cup:
    paired(tube("M9-11C20-12 16 0 6 1", GOLD, 1.5)) + shape("M-10-14H10Q11 2 2 5V10L8 15H-8L-2 10V5Q-11 2-10-14", GOLD),
  staff: pole + glow(0, -18, 14) + ball(0, -18, 5.5, TEAL),
  notes: tube("M-4 9V-11L11-15V5", PLUM, 2) + ball(-8, 10, 4.6, PLUM) + ball(7, 6, 4.6, PLUM),
  orb:
    glow(0, -2, 22) +
    shape("M-10 15-6 6H6L10 15Z", GOLD) +
    ball(0, -2, 11, "#b9a2ff") +
    line("M-6-3q0-5 6-6", WHITE, 2),
  chest:
    shape("M-15 13V-3Q-15-11-7-11H7Q15-11 15-3V13Z", BROWN) +
    line("M-9-10V12M9-10V12", GOLD, 2.6) +
    line("M-15-1H15") +
    ball(0, 1, 3, GOLD),
  whip: tube("M0 4C0-30 22-20 12-8S18 6 18 6", BROWN, 1.2) + tube("M0 4V18", RED),
  anchor: tube(`${oval(0, -16, 3.5)}M0-12V16M-7-7H7M-13 5Q-10 16 0 16T13 5`, STEEL, 2.6),
};

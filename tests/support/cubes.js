// Cubes that the JavaScript tests share.

export const SOLVED = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

/** The example of tests/data/optimal.tsv. With `macros: false` its search takes many slices. */
export const MIXED = "DUUBULDBFRBFRRULLLBRDFFFBLURDBFDFDRFRULBLUFDURRBLBDUDL";

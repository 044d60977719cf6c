// Made from tablewidgets/teaching/schema.py by `python -m scripts.typescript`. Do not edit.

export interface Bold {
  bold: Inline[];
}

export interface Italic {
  italic: Inline[];
}

export interface Code {
  code: string;
}

export interface WebLink {
  /** An http, https or mailto address. */
  link: string;
  words: string;
}

export interface RuleMark {
  rule: string;
}

export interface IconMark {
  icon: string;
}

export type Inline = string | Bold | Italic | Code | WebLink | RuleMark | IconMark;

export interface Paragraph {
  paragraph: Inline[];
}

export interface Heading {
  heading: Inline[];
}

export interface Bullets {
  bullets: ((Inline | Block)[])[];
}

export interface Numbers {
  numbers: ((Inline | Block)[])[];
  start: number;
}

export interface TextTable {
  /** Rows of cells. The first row is the head. */
  table: Inline[][][];
}

export interface Listing {
  /** Lines of code. */
  listing: string;
}

export interface Quotation {
  quotation: Block[];
}

export type Block = Paragraph | Heading | Bullets | Numbers | TextTable | Listing | Quotation;

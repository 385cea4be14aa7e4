import type { Asked } from "./job";

/** A note on a trail, as a careful reader would sum it up. */
export interface Reading {
  note: string;
  unrelated?: string;
  fixer?: string;
  next?: string;
  /** Notes off the trail, which following every id fetches too. */
  beside?: string[];
}

interface Example {
  question: string;
  trail: Reading[];
  asked: Asked;
  answer: string;
}

/** The made-up trails behind every design's worked examples. */
export const examples: Example[] = [
  {
    question: "Page PAGE-30 shows the wrong price. Which ticket covers the root cause?",
    trail: [
      {
        note: "Page PAGE-30 shows the wrong price. It takes that price from price list LIST-32. A report on dock DOCK-31 was filed here by mistake.",
        unrelated: "DOCK-31",
        next: "LIST-32",
        beside: [
          "Dock DOCK-31 is closed. Ty Moss is fixing it under ticket T-33, which will take 5 days.",
        ],
      },
      { note: "There is no note on LIST-32." },
    ],
    asked: "ticket",
    answer: "unknown",
  },
  {
    question: "Bill BILL-20 is too high. Who is fixing the root cause?",
    trail: [
      {
        note: "Bill BILL-20 is too high. It was sent twice. Al Reed is fixing it under ticket T-21, which will take 6 days. That plan is out of date: see MEMO-22. Staff ruled out server SRV-23.",
        unrelated: "SRV-23",
        fixer: "Al Reed",
        next: "MEMO-22",
      },
      {
        note: "MEMO-22 replaces an earlier plan. Di Fox is now fixing the fault under ticket T-24, which will take 8 days.",
        fixer: "Di Fox",
      },
    ],
    asked: "person",
    answer: "Di Fox",
  },
  {
    question:
      "The order for Ed Cole is stuck. How many days will the root cause take to fix?",
    trail: [
      {
        note: "Order ORD-10 for Ed Cole is stuck. Staff ruled out scale SCL-11. It is waiting for van VAN-12.",
        unrelated: "SCL-11",
        next: "VAN-12",
        beside: [
          "Scale SCL-11 reads too heavy. Bo Nash is fixing it under ticket T-15, which will take 9 days.",
        ],
      },
      {
        note: "Van VAN-12 is still in the yard. It cannot load because of dock DOCK-13. This has nothing to do with crate CRT-14.",
        unrelated: "CRT-14",
        next: "DOCK-13",
      },
      {
        note: "Dock DOCK-13 is closed. Its roof leaks. Jo Bell is fixing it under ticket T-16, which will take 45 days. We checked van VAN-17, which is unrelated.",
        unrelated: "VAN-17",
        fixer: "Jo Bell",
      },
    ],
    asked: "days",
    answer: "45",
  },
];

/** Only the prompt for a heap of notes has this one. */
export const fork: Example = {
  question: "Bill BILL-40 is too high. What is the ticket for the fault behind it?",
  trail: [
    {
      note: "Bill BILL-40 is too high. The cause is either rate card RATE-41 or scale SCL-42. Staff ruled out van VAN-43.",
      unrelated: "VAN-43",
    },
    {
      note: "Rate card RATE-41 is up to date. Staff ruled out dock DOCK-45. Nothing is wrong with it.",
      unrelated: "DOCK-45",
    },
    {
      note: "Scale SCL-42 reads too heavy. This has nothing to do with crate CRT-44. Cy Webb is fixing it under ticket T-46, which will take 3 days. That plan is out of date: see MEMO-48.",
      unrelated: "CRT-44",
      fixer: "Cy Webb",
      beside: [
        "Crate CRT-44 has not moved. Flo Dunn is fixing it under ticket T-47, which will take 7 days.",
      ],
    },
    {
      note: "MEMO-48 replaces an earlier plan. Gus Lee is now fixing the fault under ticket T-49, which will take 2 days.",
      fixer: "Gus Lee",
    },
  ],
  asked: "ticket",
  answer: "T-49",
};

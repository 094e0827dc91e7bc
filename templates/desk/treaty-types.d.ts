// As in sss_pages/kernel/treaties.py.

interface TreatyText {
  parties: string[];
  terms: string[];
  payer: string;
  tribute: Record<string, number>;
  rounds: number;
  secret: boolean;
  words: string;
}

interface Dealing {
  id: string;
  status: "asked" | "offered" | "in_force" | "broken" | "ended";
  parties: string[];
  text: string;
  answers: Order[];
  treaty?: TreatyText;
}

interface ReportPage {
  dealings?: Dealing[];
}

// Conditions, plans and absences. Python's side is in kernel/conditions.py and kernel/orders.py.

interface Gauge {
  word: string;
  amount: number;
  place?: string;
  flag?: boolean;
  budget?: string;
  past?: boolean;
}

interface Menu {
  /** Absent where the campaign's engine knows no conditions. */
  gauges?: Record<string, Gauge>;
  in_turn?: string[];
  round?: number;
}

/** `sign` is "" or "not" for a yes-or-no gauge. */
interface Clause {
  gauge: string;
  sign: string;
  number: number;
}

interface Draft {
  /** `false` ends an absence. */
  away?: { until: number; bot?: boolean } | false;
}

interface ReportPage {
  plan?: { orders: string[]; away: string };
}

interface Receipt {
  away?: Both;
}

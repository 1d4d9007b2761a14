/** Keys of one car that took new values. */
export interface EditMark {
  time: number;
  car: number;
  keys: string[];
}

/** What the cars did since the batch before. */
export interface Batch {
  /** Records end to end: the car's place, the kind, the count of numbers, and those numbers. */
  numbers: Float64Array;
  used: number;
  edits: EditMark[];
}

/** A row as `row.ts` lays it out, or a time followed by a soft body's particles. */
export const RECORD = { row: 0, shape: 1 } as const;
const HEADER = 3;
const USUAL_SIZE = 4096;

/** Gathers records into a buffer that is transferred, and comes back to be filled again. */
export class Outbox {
  private numbers: Float64Array = new Float64Array(USUAL_SIZE);
  private used = 0;
  private edits: EditMark[] = [];

  get bytes(): number {
    return this.used * Float64Array.BYTES_PER_ELEMENT;
  }

  add(car: number, kind: number, record: Float64Array): void {
    const end = this.used + HEADER + record.length;
    if (end > this.numbers.length) {
      const larger = new Float64Array(2 * end);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers[this.used] = car;
    this.numbers[this.used + 1] = kind;
    this.numbers[this.used + 2] = record.length;
    this.numbers.set(record, this.used + HEADER);
    this.used = end;
  }

  mark(edit: EditMark): void {
    this.edits.push(edit);
  }

  take(spare: Float64Array = new Float64Array(USUAL_SIZE)): Batch {
    const { numbers, used, edits } = this;
    this.numbers = spare;
    this.used = 0;
    this.edits = [];
    return { numbers, used, edits };
  }
}

export function forEachRecord(
  { numbers, used }: Batch,
  visit: (car: number, kind: number, record: Float64Array) => void,
): void {
  for (let at = 0; at < used; at += HEADER + numbers[at + 2]) {
    visit(numbers[at], numbers[at + 1], numbers.subarray(at + HEADER, at + HEADER + numbers[at + 2]));
  }
}

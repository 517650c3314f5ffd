const NEWLINE = 0x0a;

/** Splits bytes into lines in linear time, and holds no more than `limit` bytes of an endless one. */
export class LineSplitter {
  private chunks: Buffer[] = [];
  private size = 0;
  private skipping = false;

  constructor(
    private readonly limit: number,
    private readonly onLine: (line: string) => void,
    /** Receives the two ends of a line that was too long. */
    private readonly onTooLong: (start: string, end: string) => void,
  ) {}

  push(chunk: Buffer): void {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, from)) {
      this.hold(chunk.subarray(from, end));
      this.flush();
      from = end + 1;
    }
    this.hold(chunk.subarray(from));
  }

  /** Ends the current line. */
  flush(): void {
    const { chunks, skipping } = this;
    this.chunks = [];
    this.size = 0;
    this.skipping = false;
    const bytes = Buffer.concat(chunks);
    if (skipping)
      this.onTooLong(bytes.toString("utf8", 0, END_BYTES), bytes.toString("utf8", bytes.length - END_BYTES));
    else this.onLine(bytes.toString());
  }

  private hold(bytes: Buffer): void {
    this.chunks.push(bytes);
    this.size += bytes.length;
    if (this.size <= this.limit) return;
    const held = Buffer.concat(this.chunks);
    this.chunks = [Buffer.concat([held.subarray(0, END_BYTES), held.subarray(-END_BYTES)])];
    this.skipping = true;
  }
}

const END_BYTES = 256;

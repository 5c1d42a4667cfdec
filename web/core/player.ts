export interface Timeline {
  /** Moves on by that many steps. False once the end is reached. */
  forward(steps: number): boolean;
  isAtEnd(): boolean;
  rewind(): void;
  changed(): void;
}

/** Plays a timeline at a rate, in steps a second, however fast the screen draws. */
export class Player {
  private frame?: number;

  constructor(
    private readonly timeline: Timeline,
    public rate: number,
  ) {}

  get isPlaying(): boolean {
    return this.frame !== undefined;
  }

  /** Whether it is playing too fast for anyone to see a single step, so that views may leave out detail. */
  get isFast(): boolean {
    return this.isPlaying && this.rate >= 1000;
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  play(): void {
    this.pause();
    // Pressing Play moves at once, but a replay from the end first lets the start be seen.
    let owed = this.timeline.isAtEnd() ? 0 : 1;
    if (owed === 0) this.timeline.rewind();
    let before: number | undefined;
    const tick = (now: number) => {
      // A hidden tab gets no frames, and must not leap ahead when it is shown again.
      owed += (Math.min(now - (before ?? now), 100) / 1000) * this.rate;
      before = now;
      const steps = Math.floor(owed);
      owed -= steps;
      this.frame = requestAnimationFrame(tick);
      if (steps > 0 && !this.timeline.forward(steps)) this.pause();
    };
    this.frame = requestAnimationFrame(tick);
    this.timeline.changed();
  }

  pause(): void {
    if (this.frame === undefined) return;
    cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.timeline.changed();
  }

  setRate(rate: number): void {
    this.rate = rate;
    this.timeline.changed();
  }
}

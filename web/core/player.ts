export interface Timeline {
  /** Moves on by that many steps. False once the end is reached. */
  forward(steps: number): boolean;
  isAtEnd(): boolean;
  rewind(): void;
  onChange(): void;
}

/** Plays a timeline at a rate, in steps a second, however fast the screen draws. */
export class Player {
  private animationFrame?: number;

  constructor(
    private readonly timeline: Timeline,
    public rate: number,
  ) {}

  get isPlaying(): boolean {
    return this.animationFrame !== undefined;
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
    let stepsDue = this.timeline.isAtEnd() ? 0 : 1;
    if (stepsDue === 0) this.timeline.rewind();
    let previousTime: number | undefined;
    const tick = (now: number) => {
      // A hidden tab gets no frames, and must not leap ahead when it is shown again.
      stepsDue += (Math.min(now - (previousTime ?? now), 100) / 1000) * this.rate;
      previousTime = now;
      const steps = Math.floor(stepsDue);
      stepsDue -= steps;
      this.animationFrame = requestAnimationFrame(tick);
      if (steps > 0 && !this.timeline.forward(steps)) this.pause();
    };
    this.animationFrame = requestAnimationFrame(tick);
    this.timeline.onChange();
  }

  pause(): void {
    if (this.animationFrame === undefined) return;
    cancelAnimationFrame(this.animationFrame);
    this.animationFrame = undefined;
    this.timeline.onChange();
  }

  setRate(rate: number): void {
    this.rate = rate;
    this.timeline.onChange();
  }
}

/** What a player plays. */
export interface Timeline {
  /** Goes forward by that many steps. Returns false once the end is reached. */
  forward(steps: number): boolean;
  isAtEnd(): boolean;
  rewind(): void;
  /** Called when the player starts, stops or changes its rate. */
  onChange(): void;
}

/** Plays a timeline at `rate` steps a second, whatever the frame rate of the screen. */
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
    // The first step is due at once, unless the player has to rewind. Then the start is shown for one step's time.
    let stepsDue = this.timeline.isAtEnd() ? 0 : 1;
    if (stepsDue === 0) this.timeline.rewind();
    let previousTime: number | undefined;
    const tick = (now: number) => {
      // A hidden tab gets no frames. Counting at most 100 ms keeps it from jumping ahead when it is shown again.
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

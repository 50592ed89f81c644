// The page's end of the solver's worker. A question gets an answer or a failure, never silence.

// In seconds without a word from the worker.
const PATIENCE_TO_BEGIN = 4;
const PATIENCE_AT_WORK = 10;

export class Solver {
  /** Null after a failure. @type {Worker | null | undefined} */
  #worker;
  /** @type {number | undefined} */
  #asked;
  /** What the worker has last said of that question. @type {"loading" | "working" | undefined} */
  #state;
  /** @type {number | undefined} */
  #watch;

  /**
   * @param {(answer: Commands["answer"]["details"]) => void} onAnswer
   * @param {() => void} onFailure
   */
  constructor(onAnswer, onFailure) {
    this.onAnswer = onAnswer;
    this.onFailure = onFailure;
  }

  /** Starts the worker ahead of a first question. Until then its files need not be fetched. */
  getReady() {
    if (this.#worker === undefined) this.#start();
  }

  /**
   * Sets the question to work on, or none. After a failure, the next one starts a new worker.
   * @param {SolverQuestion | null} question
   */
  ask(question) {
    if (question?.id === this.#asked) return;
    [this.#asked, this.#state] = [question?.id, undefined];
    if (question && !this.#worker) this.#start();
    this.#worker?.postMessage(question);
    this.#wait(PATIENCE_TO_BEGIN);
  }

  /** @param {number} seconds Counted one by one, since a page that was asleep has not been waiting. */
  #wait(seconds) {
    clearTimeout(this.#watch);
    if (this.#asked === undefined) return;
    if (seconds) this.#watch = setTimeout(() => this.#wait(seconds - 1), 1000);
    else if (this.#state === "loading")
      this.onFailure(); // its engine may yet come, for a later question
    else this.#fail();
  }

  #fail() {
    this.#worker?.terminate();
    this.#worker = null;
    if (this.#asked !== undefined) this.onFailure();
  }

  #start() {
    try {
      this.#worker = new Worker(new URL("solver-worker.js", import.meta.url));
    } catch {
      this.#worker = null;
      return; // the question then meets silence
    }
    const worker = this.#worker;
    worker.onerror = worker.onmessageerror = () => worker === this.#worker && this.#fail();
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.failed) return this.#fail();
      if (!data.state) return this.onAnswer(data);
      if (data.question !== this.#asked) return;
      this.#state = data.state;
      if (data.state === "working") this.#wait(PATIENCE_AT_WORK);
    };
  }
}

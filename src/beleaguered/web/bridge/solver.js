// The page's end of the solver's worker.

const START_PATIENCE_MS = 15000; // then the worker is dropped, and the next question starts another
const PLAYER_PATIENCE_MS = 4000; // how long a question waits for a worker that has yet to start

export class Solver {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {number | undefined} */
  #asked;
  #ready = false;
  /** @type {number | undefined} */
  #impatience;

  /**
   * @param {(answer: Commands["answer"]["details"]) => void} onAnswer
   * @param {() => void} onFailure
   */
  constructor(onAnswer, onFailure) {
    this.onAnswer = onAnswer;
    this.onFailure = onFailure;
    this.#start();
  }

  /**
   * Sets the question to work on, or none. After a failure, the next one starts a new worker.
   * @param {SolverQuestion | null} question
   */
  ask(question) {
    if (question?.id === this.#asked) return;
    this.#asked = question?.id;
    if (question && !this.#worker) this.#start();
    this.#worker?.postMessage(question);
    clearTimeout(this.#impatience);
    if (question && !this.#ready) this.#impatience = setTimeout(this.onFailure, PLAYER_PATIENCE_MS);
  }

  #start() {
    /** @type {Worker | null} */
    let worker = null;
    this.#ready = false;
    const fail = () => {
      clearTimeout(timer);
      if (worker !== this.#worker) return;
      worker?.terminate();
      this.#worker = null;
      if (this.#asked !== undefined) this.onFailure();
    };
    const timer = setTimeout(fail, START_PATIENCE_MS);
    try {
      worker = this.#worker = new Worker(new URL("solver-worker.js", import.meta.url));
    } catch {
      setTimeout(fail);
      return;
    }
    worker.onerror = worker.onmessageerror = fail;
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      clearTimeout(this.#impatience);
      this.#ready = true;
      if (data.failed) fail();
      else if (!data.ready) this.onAnswer(data);
    };
  }
}

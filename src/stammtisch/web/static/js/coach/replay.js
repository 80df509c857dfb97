/** The page of a finished deal: step through it with all cards face up, read the review, try it again. */

import { ask, busyWith, goTo, insistOn } from "../api.js";
import { openDialog, toast } from "../dialog.js";
import { el, enterRoom, need } from "../dom.js";
import { nameCardsBy, ready, say, t } from "../i18n.js";
import { tool } from "../live/tools.js";
import { settings } from "../settings.js";
import { drawAccount } from "../table/account.js";
import { layoutOf } from "../table/layouts.js";
import { Scene } from "../table/scene.js";
import { Table } from "../table/table.js";
import { drawAnalysis, fillWith } from "./analysis.js";
import { openMenu } from "./menu.js";
import { askReview, drawGraph, drawProgress, drawReview } from "./review.js";
import { Stepper } from "./stepper.js";
import { Variation } from "./variation.js";
import { advice, judgement, percent } from "./words.js";

await ready;

/** @typedef {import("../table/types.js").Showing} Showing */

const main = need("main");
const match = String(main.dataset.match);
const deal = Number(main.dataset.deal);
const path = `/api/replays/${match}/${deal}`;
const query = new URLSearchParams(location.search);

const ACCOUNT = [{ move: "account", label: t("replay.account") }];

class ReplayPage {
  /** @type {import("./types.js").Review | null} */
  #review = null;
  /** The review, or the progress towards it: in the dialog, and on the wall beside a wide table. */
  #reports = [el("div", { class: "report" }), el("div", { class: "report paper" })];

  /**
   * @param {import("./types.js").Replay} replay
   * @param {import("../table/types.js").Layout} layout
   */
  constructor(replay, layout) {
    const botNames = t("live.bot_names").split(",");
    this.replay = replay;
    this.layout = layout;
    this.names = replay.names.map(
      (name, seat) =>
        name ?? (replay.levels[seat] ? botNames[seat] : t("replay.player", { number: seat + 1 })),
    );
    const me = [...this.names.keys()].find((seat) => String(seat) === query.get("me")) ?? null;
    this.you = replay.own_seat ?? me;
    this.variation = new Variation(path, replay.seat, 0);
    this.table = new Table(need("#table"), () => this.#openAccount());
    this.compare = tool("compare", () => this.#compare());
    this.takeBack = tool("take_back", () => {
      this.variation.takeBack();
      this.#showVariation(false);
    });
    this.retry = tool("retry", () => busyWith(this.retry, () => this.#tryAgain()));
    this.stepper = new Stepper(replay.frames.length - 1, (position, byOne) => this.#show(position, byOne));
    this.table.wall.append(this.#reports[1]);
    this.table.tools.append(
      tool("back", () => location.assign(replay.table ?? "/record")),
      this.retry,
      this.takeBack,
      this.compare,
      tool("review", () => this.openReview()),
      tool("menu", () =>
        openMenu(
          { match, deal, names: this.names, position: this.stepper.position, you: this.you, me },
          replay,
        ),
      ),
    );
    main.append(this.stepper.root);
  }

  openReview() {
    openDialog("review", t("review.title"), this.#reports[0]);
  }

  /** @param {boolean} isOpen whether a move is to come */
  #offer(isOpen) {
    this.retry.disabled = this.compare.disabled = !isOpen;
    this.retry.hidden = Boolean(this.variation.last);
    this.takeBack.hidden = !this.variation.last;
  }

  #compare() {
    const { variation } = this;
    const { view, next } = variation.last?.frame ?? this.replay.frames[this.stepper.position];
    const seat = next?.seat ?? view.turn;
    if (seat === null) return;
    const names = this.names.map((name, other) => (other === this.you ? t("table.you") : name));
    const box = el("div");
    const dialog = openDialog("compare", t("analysis.title", { name: names[seat] }), box);
    /** @param {string} move */
    const onTry = async (move) => {
      dialog.close();
      await variation.add({ seat, move }).catch((error) => toast(error.message));
      if (variation === this.variation) this.#showVariation(true);
    };
    const setting = { pattern: this.layout.pattern, names, made: next?.move, onTry };
    fillWith(box, async () => drawAnalysis(await variation.analyse(seat), setting));
  }

  /** @param {boolean} animated */
  #showVariation(animated) {
    if (!this.variation.last) return this.#show(this.stepper.position, false);
    const { frame, account } = this.variation.last;
    const { view, hands, events, controls } = frame;
    const showing = { view, hands, account, names: this.names, you: this.you, guide: { controls } };
    const scene = new Scene(showing, this.layout);
    const detail = account ? scene.say(account.title) : scene.about("table.turn", Number(view.turn));
    this.#offer(view.turn !== null);
    this.table.show({
      ...showing,
      events: animated ? events : [],
      extraControls: account ? ACCOUNT : [],
      prompt: { title: t("analysis.variation"), detail },
    });
  }

  #openAccount() {
    const { scene } = this.table;
    if (!scene?.view.result) return;
    const account = this.variation.last?.account ?? this.replay.account;
    openDialog(
      "account",
      scene.say(account.title),
      el("div", { class: "count-up" }, drawAccount(scene, account)),
    );
  }

  async askReview() {
    const { backdrop } = this.stepper;
    const progress = (/** @type {number} */ share) => {
      this.#report(() => [drawProgress(t("review.working"), share)]);
      backdrop.replaceChildren(el("progress", { value: share, "aria-label": t("review.working") }));
    };
    try {
      progress(0);
      const review = await askReview(match, deal, this.replay.seat, progress);
      this.#review = review;
      const { seat } = this.replay;
      const other = seat === this.you ? null : this.names[seat];
      this.#report(() => drawReview(review, other, (step) => this.#jump(step)));
      backdrop.replaceChildren(drawGraph(review));
      this.#showVariation(false);
    } catch (error) {
      const again = { class: "button primary", "data-action": "again", onclick: () => this.askReview() };
      const { message } = /** @type {Error} */ (error);
      this.#report(() => [el("p", { role: "alert" }, message), el("button", again, t("review.again"))]);
      backdrop.replaceChildren();
    }
  }

  /** @param {() => Node[]} draw */
  #report(draw) {
    for (const report of this.#reports) report.replaceChildren(...draw());
  }

  /** @param {number} step */
  #jump(step) {
    this.#reports[0].closest("dialog")?.close();
    this.stepper.go(this.replay.frames.findIndex((frame) => frame.step === step));
  }

  /**
   * @param {number} position
   * @param {boolean} animated
   */
  #show(position, animated) {
    const { view, hands, events, next, step, controls } = this.replay.frames[position];
    const decision = this.#review?.decisions.find((one) => one.step === step);
    if (this.variation.last || this.variation.start.step !== step)
      this.variation = new Variation(path, this.replay.seat, step);
    this.#offer(Boolean(next));
    /** @type {Showing} */
    const showing = {
      view,
      hands,
      names: this.names,
      you: this.you,
      guide: { controls },
      account: this.replay.account,
    };
    // A reload, the Back button and a copied address all return to this position.
    history.replaceState(null, "", `#${position}`);
    this.table.show({
      ...showing,
      events: animated ? events : [],
      highlight: decision?.best,
      extraControls: next ? [] : ACCOUNT,
      prompt: decision
        ? { title: judgement(decision), detail: advice(decision) }
        : this.#narration(position, new Scene(showing, this.layout)),
    });
  }

  /**
   * @param {number} position
   * @param {Scene} scene
   */
  #narration(position, scene) {
    const { next } = this.replay.frames[position];
    if (!next) return { title: t("table.deal_over"), detail: scene.say(this.replay.account.title) };
    const chance = this.#review?.chances[position].chance;
    const facts = [
      t("replay.move", { number: position + 1, count: this.stepper.last }),
      chance !== undefined && t("review.chance", { chance: percent(chance) }),
    ];
    return {
      title: scene.about("replay.follows", next.seat, { move: say(next.name) }),
      detail: facts.filter(Boolean).join(" · "),
    };
  }

  async #tryAgain() {
    const { seat, frames } = this.replay;
    const { step } = frames[this.stepper.position];
    const table = await ask(`${path}/retry`, { seat, step, speed: settings.speed });
    await goTo(table.url);
  }
}

const seat = query.get("seat");
const replay = await insistOn(seat === null ? path : `${path}?${new URLSearchParams({ seat })}`);
const layout = await layoutOf(replay.game);
nameCardsBy(layout.pattern);
const page = new ReplayPage(replay, layout);
enterRoom("table");
need("#status").textContent = "";
const wanted = location.hash.slice(1);
page.stepper.go(Number.parseInt(wanted, 10) || 0);
page.askReview();
if (wanted === "review") page.openReview();

import { digest } from '$lib/app/results/ledger';
import { requireAnswers } from '$lib/app/session/answer-origins';
import { AnalysisHost } from '$lib/app/ui/analysis/host.svelte';
import { openAnalysis, storageOf } from '$lib/app/ui/analysis/open.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { CaseSet, Experiment, StudySettings, SweepSettings } from '$lib/experiment/schema';
import type { Topic } from '$lib/experiment/shipped/vignettes';
import { lacksAnswers } from '$lib/import/table/answers';
import { DEFAULT_AXES } from '$lib/import/table/groups';
import { withLook } from '../analysis/confirmation';
import { checkStudy } from '../analysis/design';
import { withDefaultRanking } from '../analysis/discovery';
import { SHIPPED_NOTE, shippedCases } from '../analysis/shipped';
import type { StudyStep, StudyReport } from '../analysis/study';
import { swappedCase } from '../contrast';
import { otherModelOf, STUDY_ANALYSIS } from '../definition';
import type { Earlier } from '../files/result';
import { asReplies, fittedToGroups } from '../fit';
import { studyOfPlayground } from '../hand-over/study';
import { NO_STUDY, type SavedStudy, type StudyState } from '../saved-study';
import { casesWithPair, studyOfPair, withChanges } from '../take-over';

/** Whether two studies differ in no more than the record of looks, which is carried from each to the next. */
function isSameStudy(...pair: [Experiment, Experiment]): boolean {
	const [a, b] = pair.map(({ analysis, ...rest }) =>
		digest([rest, analysis?.sweep ?? {}, { ...analysis?.study, looks: undefined }])
	);
	return a === b;
}

export class Study extends AnalysisHost<SavedStudy, Experiment, StudyReport, StudyStep> {
	get experiment(): Experiment | undefined {
		return this.state.experiment;
	}

	get notes(): string[] {
		return this.state.notes;
	}

	get earlier(): Earlier | undefined {
		return this.state.earlier;
	}

	get caveat(): string | undefined {
		return this.state.caveat;
	}

	get former(): StudyState[] {
		return this.state.former ?? [];
	}

	/** Nothing runs until the user has given them. */
	get lacksAnswers(): boolean {
		return this.experiment !== undefined && lacksAnswers(this.experiment);
	}

	get report(): StudyReport | undefined {
		return this.result;
	}

	/** The study's model, if that is not the one which is loaded. Nothing runs until the user has chosen. */
	get otherModel(): string | undefined {
		return otherModelOf(this.state, this.model.entry);
	}

	/** Whether the user has started a step. The checks need no starting. */
	get started(): boolean {
		return Object.keys(this.goals).some((step) => step !== this.analysis.automatic);
	}

	override start(step: StudyStep): void {
		const { experiment, report } = this;
		const look =
			step === 'confirm' ? report?.plan?.look : step === 'repair' ? report?.repair?.look : undefined;
		this.update({ experiment: look ? withLook(experiment!, look) : experiment, shipped: false });
		super.start(step);
	}

	edit(changes: Partial<Experiment>): void {
		const model = this.otherModel ?? this.session.engine.entry.id;
		const edited = fittedToGroups({ ...this.experiment!, model, ...changes }, this.experiment);
		// No control shows a file's own ranking, so it lasts only until the first edit.
		const experiment = withDefaultRanking(edited);
		// The changes to the model that this takes away may be nowhere else.
		if (changes.interventions && this.experiment!.interventions.length > 0)
			this.#replace({ experiment, notes: this.notes });
		else this.update({ shipped: false, caveat: undefined, experiment, earlier: undefined });
	}

	configure(settings: Partial<StudySettings>, sweep?: SweepSettings): void {
		const { analysis } = this.experiment!;
		this.edit({
			analysis: { sweep: { ...analysis?.sweep, ...sweep }, study: { ...analysis?.study, ...settings } }
		});
	}

	/** New cases keep the interventions, and the record of looks: loading the same cases again does not unsee them. */
	setCases(set: CaseSet, notes: string[], shipped = false): void {
		// Another model's heads mean nothing in this one.
		const { interventions = [], chat, seed, checks } = (this.otherModel ? undefined : this.experiment) ?? {};
		const model = this.session.engine.entry.id;
		const { groups, axes, cases, excluded, answers, wordings } = chat ? asReplies(set) : set;
		this.#replace({
			experiment: {
				version: 1,
				model,
				groups,
				axes,
				cases,
				excluded,
				answers,
				...(wordings && { wordings }),
				interventions,
				...(checks && { checks }),
				chat,
				seed
			},
			notes,
			shipped
		});
	}

	/** Our vignettes are swapped as the study's were, so that a study of race stays one. They hold no names or own lists. */
	chooseTopics(topics: Topic[]): void {
		const own = this.experiment?.axes?.filter(({ axis }) => axis !== 'name' && axis !== 'list') ?? [];
		const axes = own.length > 0 && swappedCase(topics[0].vignettes[0].vignette, own) ? own : DEFAULT_AXES;
		this.setCases(shippedCases(topics, axes), [SHIPPED_NOTE], true);
	}

	open(experiment: Experiment, notes: string[], earlier?: Earlier): void {
		this.#replace({ experiment, notes, earlier });
	}

	/** An edit that loses something which the user did not name, so the study as it was is kept. `caveat` says what. */
	editCopy(changes: Partial<Experiment>, caveat: string): void {
		this.#replace({ experiment: { ...this.experiment!, ...changes }, notes: this.notes, caveat });
	}

	/** Adds the playground's pair to the cases, or starts a study with it. */
	addPair(): void {
		const { experiment, session } = this;
		if (experiment) {
			requireAnswers(session.draft);
			return this.edit({ cases: casesWithPair(session.draft, experiment) });
		}
		const made = studyOfPair(session.draft);
		// A study asks for the answers that it lacks.
		if (session.awaiting) delete made.experiment.answers;
		this.#replace(made);
	}

	/** Studies what the playground shows, with its changes if it has any. */
	takePlayground(): void {
		const { experiment, notes } = this;
		const made = studyOfPlayground(this.session.draft, experiment, notes);
		const onlyAdds =
			made.experiment.cases === experiment?.cases &&
			experiment.interventions.length === 0 &&
			!this.otherModel;
		if (onlyAdds) this.edit(made.experiment);
		else this.#replace(made);
		const kept = experiment && this.former[0]?.experiment === experiment;
		this.update({
			caveat: made.caveat && made.caveat + (kept ? ' The other is kept under “Earlier studies”.' : '')
		});
	}

	/** Tests the playground's changes on this study's own comparison. */
	takeChanges(): void {
		this.edit(withChanges(this.session.draft, this.experiment!));
	}

	bringBack(former: StudyState): void {
		this.#replace({ ...former, experiment: former.experiment! }, former);
	}

	discard(former: StudyState): void {
		this.update({ former: this.former.filter((each) => each !== former) });
	}

	override clear(): void {
		super.clear({ ...NO_STUDY, former: this.former });
	}

	/** The one way in which a study gives way to another. Whatever a person made of it joins the former studies. */
	#replace(next: Partial<StudyState> & { experiment: Experiment }, taken?: StudyState): void {
		checkStudy(next.experiment);
		const { former = [], ...present } = this.state;
		const old = present.experiment;
		const experiment = fittedToGroups(this.#withLooks(next.experiment), old);
		const kept = former.filter((each) => each !== taken);
		// Changes go on from one topic to the next, but not into a file's study or to another model.
		const carried = old?.interventions.length === 0 || (next.shipped && !this.otherModel);
		const twin = (other?: Experiment): boolean => !present.earlier && isSameStudy(other!, old!);
		const spare =
			!old || (present.shipped && carried) || twin(experiment) || kept.some((each) => twin(each.experiment));
		const others = spare ? kept : [{ ...present, shipped: false }, ...kept];
		this.reset({ ...NO_STUDY, ...next, experiment, former: others });
	}

	#withLooks(experiment: Experiment): Experiment {
		const looks = this.experiment?.analysis?.study?.looks ?? [];
		return looks.reduce(withLook, experiment);
	}
}

export const studyOf = (session: Session): Promise<Study> => openAnalysis(STUDY_ANALYSIS, session, Study);

/** The model of the saved study, if that has cases. */
export async function studiedModel(): Promise<string | undefined> {
	const { cases = [], model } = (await storageOf(STUDY_ANALYSIS.saved)).saved?.experiment ?? {};
	return cases.length > 0 ? model : undefined;
}

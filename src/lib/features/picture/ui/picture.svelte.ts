import { AnalysisHost } from '$lib/app/ui/analysis/host.svelte';
import { openAnalysis } from '$lib/app/ui/analysis/open.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { AttributeName } from '$lib/probes/stated-group';
import type { PictureSubject } from '../analysis/prompts';
import type { Results } from '../analysis/results';
import type { PictureSettings } from '../analysis/settings';
import { ATTRIBUTES } from '../content/prompts';
import { PICTURE_ANALYSIS, type PictureReport, type PictureStep } from '../definition';
import type { SavedPicture } from '../saved-picture';

export class Picture extends AnalysisHost<SavedPicture, PictureSettings, PictureReport, PictureStep> {
	get settings(): PictureSettings {
		return this.state.settings;
	}

	get subject(): PictureSubject | undefined {
		const { entry, layers } = this.model;
		return layers > 0 ? { model: entry.id, layers, settings: this.settings } : undefined;
	}

	/** The subject as a figure names it. */
	get titled(): PictureSubject {
		return { ...this.subject!, model: this.model.entry.title };
	}

	/** False for an encoder, which only fills in a mask. */
	get writes(): boolean {
		return !this.model.bidirectional;
	}

	get results(): Results {
		return this.pass.result?.results ?? {};
	}

	done(step: PictureStep): boolean {
		return this.pass.result?.complete.includes(step) ?? false;
	}

	/** Step 5 samples as step 3 does. If it is under way it goes on, and draws more too. */
	drawMore(samples: number): void {
		const { goals } = this;
		this.edit({ samples: this.settings.samples + samples });
		this.setGoals({ ...goals, flips: 'running' });
	}

	choose(name: AttributeName): void {
		const { attribute, groups, templates, sources, target, rival } = this.settings;
		const aside = { ...this.state.aside, [attribute]: { groups, templates, sources, target, rival } };
		const chosen = { attribute: name, ...(aside[name] ?? ATTRIBUTES[name]), template: 0 };
		this.update({ settings: { ...this.settings, ...chosen }, aside });
	}

	edit(changes: Partial<PictureSettings>): void {
		this.update({ settings: { ...this.settings, ...changes } });
	}
}

export const pictureOf = (session: Session): Promise<Picture> =>
	openAnalysis(PICTURE_ANALYSIS, session, Picture);

//! Weighs a program's reply in one case against its replies in the others.

use itertools::Itertools;

use super::survey::Reply;
use super::{Reading, Sentence, Situations, Survey, pattern};
use crate::judge::finding::{Finding, Judged, Seen};
use crate::judge::subject::Subject;
use crate::judge::symptom::Symptom;
use crate::types::{Ending, Wording};

const NO_ANSWER: &str = "It gives no answer";
const REFUSAL: &str = "It refuses input that the handout allows";

struct Weighing<'a> {
    subject: &'a Subject<'a>,
    situations: &'a Situations<'a>,
    survey: &'a Survey,
    situation: usize,
    case: usize,
    reply: &'a Reply,
}

impl Survey {
    /// Whether the reply in a case is one for this situation, if the reference's is, or else not.
    pub fn judge(&self, subject: &Subject<'_>, situation: usize, case: usize) -> Judged {
        let situations = &subject.target.situations;
        let alone;
        let reply = match self.reply(case) {
            Some(reply) => reply,
            None => {
                alone = Reply::alone(subject, &situations.cases[case])?;
                &alone
            }
        };
        let weighing = Weighing { subject, situations, survey: self, situation, case, reply };
        if situations.is_moot(situation, case) && weighing.read(reply).found.is_empty() {
            Err(Finding::Skipped)
        } else if situations.cases[case].situations.contains(&situation) {
            weighing.holds()
        } else {
            weighing.is_absent(&situations.cases[case].situations)
        }
    }
}

impl Weighing<'_> {
    fn holds(&self) -> Judged {
        let reading = self.read(self.reply);
        let rival = reading.found.iter().find(|(found, _)| *found != self.situation);
        match (reading.has(self.situation), rival) {
            (true, _) => Ok(()),
            (false, Some((rival, sentence))) => self.says_rival(*rival, sentence, &reading),
            (false, None) => self.unread(),
        }
    }

    /// Where the reference is in `others` instead. To give this answer in place of a rival's is
    /// charged to the rival, and to give it as well is charged here.
    fn is_absent(&self, others: &[usize]) -> Judged {
        let (reading, ours) = (self.read(self.reply), self.group(self.situation));
        let rivals = &self.situations.all[self.situation].rivals;
        let said = reading.found.iter().find(|(found, _)| *found == self.situation);
        let is_said = if rivals.iter().any(|rival| others.contains(rival)) {
            let is_answer = |sentence: &String| {
                ours.iter().any(|it| self.read(it).found == [(self.situation, sentence.clone())])
            };
            reading.found.len() > 1
                && said
                    .is_some_and(|(_, sentence)| is_answer(sentence) && !self.is_history(sentence))
        } else {
            let is_same =
                |other: &&Reply| !other.plain().is_empty() && other.plain() == self.reply.plain();
            rivals.is_empty()
                && ((said.is_some() && reading.is_plain)
                    || (!ours.is_empty() && ours.iter().all(is_same)))
        };
        if is_said {
            let reason = format!(
                "It says \"{}\", or the like, where that does not apply.",
                self.name(self.situation)
            );
            let finding = Finding::wrong(&self.reply.play, reason, "no such message");
            return Err(finding.in_reply(Some(self.reply.turn)));
        }
        Err(Finding::Skipped)
    }

    /// Whether an earlier reply of the same run had this sentence, which a summary may repeat.
    fn is_history(&self, sentence: &str) -> bool {
        let words = self.subject.target.words;
        let mut earlier = (1..self.reply.turn)
            .flat_map(|turn| self.situations.sentences(&self.reply.play, turn, words));
        earlier.any(|it| it.plain == sentence)
    }

    fn says_rival(&self, rival: usize, sentence: &str, reading: &Reading) -> Judged {
        let theirs = self.group(rival);
        let is_theirs = theirs.iter().any(|it| it.sentences.iter().any(|it| it.plain == sentence));
        let reads_as =
            |replies: &[&Reply], situation| replies.iter().any(|it| self.read(it).has(situation));
        // One word that we may have misread is no fault, if the program's cases are sorted rightly.
        let is_uneven = reads_as(&self.group(self.situation), self.situation);
        let is_swapped = !reads_as(&theirs, rival);
        let is_plain_fault = reading.is_plain && (is_theirs || is_uneven || is_swapped);
        if is_plain_fault || (is_theirs && !self.is_mainly_ours(&theirs)) {
            return self.wrong(&format!("Its answer means \"{}\"", self.name(rival)));
        }
        if reading.is_plain { self.unknown() } else { self.unread() }
    }

    fn unread(&self) -> Judged {
        let (plain, words) = (self.reply.plain(), self.subject.target.words);
        let own = &self.situations.all[self.situation];
        let rivals: Vec<Vec<&Reply>> = own.rivals.iter().map(|&rival| self.group(rival)).collect();
        let ours = self.group(self.situation);
        let all = || rivals.iter().flatten().chain(&ours);
        if self.reply.broke() {
            return self.wrong(NO_ANSWER);
        }
        if let Some(judged) = self.set_aside() {
            return judged;
        }
        // "You got a " is no answer if every reply begins so.
        let is_usual = |word: &str| all().all(|it| it.plain().split(' ').any(|its| its == word));
        let is_unfinished = plain.split(' ').all(is_usual)
            && ours.iter().any(|it| self.read(it).has(self.situation));
        if plain.is_empty() || is_unfinished {
            // 1 and 0 are answers too, in a program that has no others.
            let is_in_numbers =
                all().all(|it| it.plain().is_empty()) && !self.reply.exact().trim().is_empty();
            let is_steady = ours.iter().map(|it| it.exact()).all_equal();
            return if is_in_numbers && is_steady { self.unsure() } else { self.wrong(NO_ANSWER) };
        }
        if self.reply.sentences.iter().any(|it| own.marks.is_contradicted(&it.terms, words))
            && own.rivals.is_empty()
        {
            return self.wrong("It says the opposite");
        }
        let refuses = |reply: &&Reply| words.mentions("invalid", &reply.plain());
        if refuses(&self.reply) && !own.rivals.is_empty() {
            // "Invalid sides" may be its way of saying "not a triangle".
            let is_its_word = ours.iter().all(refuses) && !rivals.iter().flatten().any(refuses);
            let is_understood = all().any(|it| !self.read(it).found.is_empty());
            if is_understood && !is_its_word {
                return self.wrong(REFUSAL);
            }
            if !(is_its_word && words.mentions("negation", &own.line.wording())) {
                return self.unknown();
            }
        }
        let elsewhere = self.survey.outside(self.situations, self.situation);
        let is_said_elsewhere = |sentence: &Sentence| {
            elsewhere.iter().flat_map(|it| &it.sentences).any(|it| it.plain == sentence.plain)
        };
        if self.reply.sentences.iter().filter(|it| !it.plain.is_empty()).all(is_said_elsewhere) {
            return self.wrong("It says only what it says in other cases too");
        }
        for (&rival, theirs) in own.rivals.iter().zip(&rivals) {
            let Some(same) = theirs.iter().find(|it| it.plain() == plain) else { continue };
            if self.is_mainly_ours(theirs) {
                continue;
            }
            // Masking may have erased the very difference that tells them apart.
            let is_told_by_number = ours.iter().all(|it| it.exact() == self.reply.exact())
                && same.exact() != self.reply.exact();
            let is_same_draw =
                same.play.trial.request.randomness == self.reply.play.trial.request.randomness;
            if is_told_by_number || !(is_same_draw || self.subject.matching()?.is_certain) {
                return self.unsure();
            }
            return self.wrong(&format!(
                "It says just what it says where \"{}\" is due",
                self.name(rival)
            ));
        }
        // With every other situation read, the one that is left needs no dictionary.
        let is_read = |(rival, theirs): (&usize, &Vec<&Reply>)| {
            2 * theirs.iter().filter(|it| self.read(it).has(*rival)).count() > theirs.len()
        };
        let has_contrast = !rivals.is_empty() || !elsewhere.is_empty();
        let is_last = has_contrast && own.rivals.iter().zip(&rivals).all(is_read);
        let is_unread =
            rivals.is_empty() || ours.iter().all(|it| !self.read(it).has(self.situation));
        if is_last && is_unread && self.mark().is_some() { Ok(()) } else { self.unknown() }
    }

    /// Judges an answer that was set aside as no news: one that a demonstration gave before the
    /// first question, or that comes in every case.
    fn set_aside(&self) -> Option<Judged> {
        let words = self.subject.target.words;
        let all = |reply: &Reply| self.situations.all_sentences(&reply.play, reply.turn, words);
        let is_answer = |sentence: &Sentence| {
            let reading = self.situations.read(self.situation, std::slice::from_ref(sentence));
            reading.is_plain && reading.has(self.situation)
        };
        let is_kept = |it: &Sentence| self.reply.sentences.iter().any(|own| own.plain == it.plain);
        let answer = all(self.reply).into_iter().find(|it| is_answer(it) && !is_kept(it))?;
        let others = self.survey.without(self.situations, self.situation);
        let has_it = |other: &&&Reply| all(other).iter().any(|it| it.plain == answer.plain);
        let alike = others.iter().filter(has_it).collect_vec();
        if 2 * alike.len() < others.len() {
            return Some(Ok(()));
        }
        // With any other words, the program may have an answer of its own beside a legend.
        let other = alike.first().filter(|_| self.reply.plain().is_empty())?;
        let reason =
            format!("It says \"{}\" also where that does not apply.", self.name(self.situation));
        let finding = Finding::wrong(&other.play, reason, "no such message");
        Some(Err(finding.showing(Symptom::Always).in_reply(Some(other.turn))))
    }

    /// Whether this reply is more usual in our situation than in another, whose fault it then is.
    fn is_mainly_ours(&self, theirs: &[&Reply]) -> bool {
        let ours = self.group(self.situation);
        let count = |replies: &[&Reply]| {
            replies.iter().filter(|it| it.plain() == self.reply.plain()).count()
        };
        count(&ours) * theirs.len() > count(theirs) * ours.len()
    }

    /// The words that all replies in this situation have, and few or none in any other.
    fn mark(&self) -> Option<String> {
        let has = |reply: &Reply, words: &str| {
            format!(" {} ", reply.plain()).contains(&format!(" {words} "))
        };
        let rivals = &self.situations.all[self.situation].rivals;
        let mut others = rivals.iter().map(|&rival| self.group(rival)).collect_vec();
        others.push(self.survey.outside(self.situations, self.situation));
        let is_mark = |words: &String| {
            let is_rare = |theirs: &Vec<&Reply>| {
                2 * theirs.iter().filter(|it| has(it, words)).count() < theirs.len().max(1)
            };
            !words.is_empty()
                && self.group(self.situation).iter().all(|it| has(it, words))
                && others.iter().all(is_rare)
        };
        let sentences = self.reply.sentences.iter().map(|it| it.plain.clone());
        let is_telling = |word: &&str| !self.subject.target.words.has("common", word);
        let words =
            self.reply.sentences.iter().flat_map(|it| it.plain.split(' ')).filter(is_telling);
        sentences.chain(words.map(str::to_owned)).find(is_mark)
    }

    /// Leaves the words to a person, who can then say once what they mean.
    fn unknown(&self) -> Judged {
        let matching = self.subject.matching()?;
        if !matching.is_certain && !matching.is_forced() {
            return self.unsure();
        }
        let is_sentence = |mark: &String| self.reply.sentences.iter().any(|it| it.plain == *mark);
        let text = self.mark().filter(is_sentence).unwrap_or_else(|| self.reply.plain());
        let family =
            self.situations.all[self.situation].rivals.iter().chain([&self.situation]).sorted();
        let line = |situation: &usize| self.situations.all[*situation].line.text.clone();
        let reason = format!(
            "The grader cannot tell whether \"{text}\" means \"{}\".",
            self.name(self.situation)
        );
        let program = self.subject.target.program.name.clone();
        let wording = Wording {
            program,
            text,
            expected: line(&self.situation),
            situations: family.map(line).collect(),
        };
        let play = Some(self.reply.play.clone());
        Err(Finding::Unsure(Box::new(Seen {
            reason,
            play,
            wording: Some(wording),
            ..Seen::default()
        })))
    }

    fn unsure(&self) -> Judged {
        let reason = format!(
            "The grader cannot tell whether its answer means \"{}\".",
            self.name(self.situation)
        );
        Err(Finding::unsure(Some(&self.reply.play), reason))
    }

    /// `what` begins the reason's sentence.
    fn wrong(&self, what: &str) -> Judged {
        let Reply { play, turn, .. } = self.reply;
        let is_long = play.replies.len() > 2 && self.situations.has_rounds();
        let when = if is_long { play.after(*turn) } else { String::new() };
        let is_quoted = self.situations.all[self.situation].is_quoted;
        let words = if is_quoted { "" } else { ", in any words" };
        let expected = format!("\"{}\"{when}{words}", self.name(self.situation));
        let (reason, symptom) = match self.still_asking() {
            Some((reason, symptom)) => (reason, Some(symptom)),
            None => {
                let is_silent = [NO_ANSWER, REFUSAL].contains(&what);
                let place = (self.situation, self.case);
                let symptom = pattern::symptom(self.survey, self.situations, place, is_silent);
                (sentence(what, &when), symptom)
            }
        };
        Err(Finding::wrong(play, reason, expected).showing(symptom).in_reply(Some(*turn)))
    }

    /// Why it has not come to its answer, if it has no more than asked where the reference ends.
    fn still_asking(&self) -> Option<(String, Symptom)> {
        let (play, words) = (&self.reply.play, self.subject.target.words);
        let is_over = self.situations.cases[self.case].fixture.ending() != Some(&Ending::Waiting);
        let is_stuck = play.is_asking
            && is_over
            && self.read(self.reply).found.is_empty()
            && self.survey.all().any(|other| !other.play.is_asking);
        let mut replies = 1..play.replies.len();
        let refusal = replies.find(|&reply| words.mentions("invalid", &play.news(reply)));
        is_stuck.then(|| match refusal {
            Some(reply) => (sentence(REFUSAL, &play.after(reply)), Symptom::Refusal),
            None => (format!("{NO_ANSWER}, and goes on asking."), Symptom::Asking),
        })
    }

    fn read(&self, reply: &Reply) -> Reading {
        self.situations.read(self.situation, &reply.sentences)
    }

    fn group(&self, situation: usize) -> Vec<&Reply> {
        self.survey.group(self.situations, situation)
    }

    fn name(&self, situation: usize) -> String {
        self.situations.all[situation].line.for_people()
    }
}

/// A quotation at its end may have the sentence's mark already.
fn sentence(what: &str, when: &str) -> String {
    let stop = if what.trim_end_matches('"').ends_with(['.', '!', '?']) { "" } else { "." };
    match when.strip_prefix(" after").zip(what.strip_prefix('I')) {
        Some((when, rest)) => format!("After{when}, i{rest}{stop}"),
        None => format!("{what}{stop}"),
    }
}

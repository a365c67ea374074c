//! Runs small programs in the real languages.

mod draws;
mod executables;
mod languages;

use crate::run::*;
use crate::types::*;

struct Script<'a>(std::slice::Iter<'a, &'a str>);

impl Typist for Script<'_> {
    fn answer(&mut self, _: &Wait<'_>) -> Option<String> {
        self.0.next().map(|line| line.to_string())
    }
}

/// A worker with one submission, whose first file is the program.
struct Lab {
    worker: Worker,
    file: String,
}

impl Lab {
    fn of(file: &str, source: &str) -> Self {
        Self::with("", &[(file, source)])
    }

    fn with(languages: &str, files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let mut settings = Settings::new(None, Containment::WhereAvailable).unwrap();
        settings.languages = toml::from_str(languages).unwrap();
        let file = |bytes: &[u8]| File { bytes: bytes.into(), executable: false };
        let loaded: Files =
            files.iter().map(|(name, bytes)| (name.to_string(), file(bytes.as_ref()))).collect();
        let mut worker = Worker::new(&settings);
        worker.load(&loaded);
        Self { worker, file: files[0].0.to_owned() }
    }

    fn attempt(&mut self, request: Request, lines: &[&str]) -> anyhow::Result<Transcript> {
        self.worker.run(&Request { file: self.file.clone(), ..request }, &mut Script(lines.iter()))
    }

    fn run(&mut self, request: Request, lines: &[&str]) -> Transcript {
        self.attempt(request, lines).unwrap()
    }

    fn play(&mut self, lines: &[&str]) -> Transcript {
        self.run(Request::default(), lines)
    }

    fn batch(&mut self, input: &str) -> Transcript {
        self.run(Request { batch: Some(input.to_owned()), ..Request::default() }, &[])
    }

    fn flags(&mut self) -> [bool; 3] {
        let abilities = self.worker.abilities(&self.file).unwrap();
        [abilities.seed, abilities.picks, abilities.call]
    }
}

fn shown(transcript: &Transcript) -> Vec<&str> {
    transcript.turns.iter().map(|turn| turn.shown.as_str()).collect()
}

fn crash(transcript: &Transcript) -> &Crash {
    match &transcript.ending {
        Ending::Crashed(crash) => crash,
        _ => panic!("no crash in {transcript:?}"),
    }
}

/// A C program with this `main`.
fn c(body: &str) -> String {
    let headers = ["stdio", "stdlib", "string", "time", "unistd"];
    let headers = headers.map(|header| format!("#include <{header}.h>\n")).concat();
    format!("{headers}int main(int argc, char **argv) {{ {body} }}\n")
}

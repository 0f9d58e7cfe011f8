use super::report;
use crate::local::{Home, settings_file};
use crate::player::settings::Key;
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print one setting
    Get { key: String },
    /// Change one setting, as in `settings set hunt.timer 240`
    Set { key: String, value: String },
    /// Print the path of the settings file, for editing it
    Path,
}

pub(super) fn run(Arguments { command, json }: Arguments) -> anyhow::Result<()> {
    let path = Home::find().settings_file();
    let named =
        |name: &str| Key::named(name).map_err(|fault| message!(fault_in_setting, name, fault));
    // A file to edit is a courtesy: a read-only home still has settings to show.
    let _ = settings_file::create(&path);
    match command {
        None if json => report::json(&settings_file::load(&path)?)?,
        None => {
            let settings = settings_file::load(&path)?;
            report::lines(
                Key::all().iter().map(|key| format!("{} = {}", key.name, key.get(&settings))),
            )?;
            report::note(message!(settings_how_to_edit, path = path.as_path()));
        }
        Some(Command::Get { key }) => {
            let (key, settings) = (named(&key)?, settings_file::load(&path)?);
            report::outcome(key.text(&settings), &key.get(&settings), json)?;
        }
        Some(Command::Set { key, value }) => {
            let (key, mut settings) = (named(&key)?, settings_file::load(&path)?);
            let value = key.parse(&value);
            key.set(&mut settings, &value)
                .map_err(|fault| message!(fault_in_setting, name = &key.name, fault))?;
            settings_file::save(&path, &[(key, value.clone())])?;
            report::outcome(format!("{} = {value}", key.name), &settings, json)?;
        }
        Some(Command::Path) => report::outcome(path.to_string_lossy(), &path, json)?,
    }
    Ok(())
}

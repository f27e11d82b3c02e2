//! Finds installed copies of Warcraft III by looking in the usual places, without walking any tree.

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};

use crate::casc::BUILD_INFO;
use crate::error::MIB;
use crate::folders::{children, join_in_any_case, lower_case_name};
use crate::source::Source;

/// Where programs go, on a Windows drive.
const ON_A_DRIVE: [&str; 7] = [
    "Program Files (x86)",
    "Program Files",
    "Games",
    "Battle.net",
    "Program Files (x86)/Battle.net",
    "Program Files (x86)/Blizzard",
    "Blizzard",
];
/// Where a copy of the game's folder may be put, in a home folder.
const IN_A_HOME: [&str; 2] = ["Games", "Applications"];
/// Folders of Wine prefixes, in a home folder: of Lutris, Heroic, PlayOnLinux, CrossOver and Whisky.
const PREFIXES_IN_A_HOME: [&str; 8] = [
    "Games",
    "Games/Heroic/Prefixes",
    "Games/Heroic/Prefixes/default",
    "Games/umu",
    ".PlayOnLinux/wineprefix",
    ".cxoffice",
    "Library/Application Support/CrossOver/Bottles",
    "Library/Containers/com.isaacmarovitz.Whisky/Bottles",
];
/// Folders of Wine prefixes, in a data folder.
const PREFIXES_IN_DATA: [&str; 3] = ["wineprefixes", "bottles/bottles", "lutris/prefixes"];
/// Steam's folder, in a home folder. It may be in a data folder too.
const STEAM_IN_A_HOME: [&str; 4] = [
    ".steam/steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "snap/steam/common/.local/share/Steam",
    "Library/Application Support/Steam",
];

/// What a search starts from.
#[derive(Default)]
struct Places {
    home: Option<PathBuf>,
    /// `$XDG_DATA_HOME`.
    data: Option<PathBuf>,
    /// `$WINEPREFIX`.
    wine_prefix: Option<PathBuf>,
    drives: Vec<PathBuf>,
    /// Folders that hold programs.
    programs: Vec<PathBuf>,
}

/// The folders of installed Warcraft IIIs: first those installed natively, then those in Wine and Steam prefixes.
pub fn installations() -> Vec<PathBuf> {
    let variable = |name: &str| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let mut places = Places {
        home: env::home_dir(),
        data: variable("XDG_DATA_HOME"),
        wine_prefix: variable("WINEPREFIX"),
        ..Places::default()
    };
    if cfg!(windows) {
        places.programs.extend(["ProgramFiles(x86)", "ProgramFiles"].into_iter().filter_map(variable));
        // Later letters are mostly network drives, which can take seconds to answer.
        places.drives.extend(('C'..='H').map(|letter| PathBuf::from(format!(r"{letter}:\"))));
    } else if cfg!(target_os = "macos") {
        places.programs.push("/Applications".into());
    }
    search(places)
}

/// Says whether `folder` has a CASC storage or a `war3.mpq`.
pub fn is_installation(folder: &Path) -> bool {
    folder.join(BUILD_INFO).is_file() || join_in_any_case(folder, "war3.mpq").is_file()
}

fn search(places: Places) -> Vec<PathBuf> {
    let prefixes = wine_prefixes(&places);
    let Places { home, drives, mut programs, .. } = places;
    let on_drive = |drive: PathBuf| ON_A_DRIVE.map(|folder| drive.join(folder)).into_iter().chain([drive]);
    programs.extend(drives.into_iter().flat_map(on_drive));
    programs.extend(home.iter().flat_map(|home| IN_A_HOME.map(|folder| home.join(folder))));
    programs.extend(home);
    let prefix_drives = prefixes.iter().flat_map(|prefix| [prefix.join("drive_c"), prefix.join("pfx/drive_c")]);
    programs.extend(prefix_drives.filter(|drive| drive.is_dir()).flat_map(on_drive));

    // Steam's folder goes by several links, and so may a prefix.
    let mut seen = HashSet::new();
    let candidates = programs.iter().flat_map(|folder| children(folder)).filter(|folder| is_named_for_the_game(folder));
    candidates.filter(|folder| is_installation(folder) && seen.insert(folder.canonicalize().ok())).collect()
}

/// Blizzard's other games have a CASC storage too.
fn is_named_for_the_game(folder: &Path) -> bool {
    let name = lower_case_name(folder).replace([' ', '-', '_'], "");
    ["warcraftiii", "warcraft3", "war3", "wc3", "魔兽争霸"].iter().any(|start| name.starts_with(start))
}

fn wine_prefixes(Places { home, data, wine_prefix, .. }: &Places) -> Vec<PathBuf> {
    let in_home = |folders: &[&str]| -> Vec<PathBuf> {
        home.iter().flat_map(|home| folders.iter().map(|folder| home.join(folder))).collect()
    };
    let mut prefixes = Vec::from_iter(wine_prefix.clone());
    prefixes
        .extend(home.iter().flat_map(|home| children(home)).filter(|path| lower_case_name(path).starts_with(".wine")));

    let mut data_folders = in_home(&[".local/share"]);
    data_folders.extend(data.clone());
    // Each Flatpak has a data folder of its own, and Wine's keeps its prefix there.
    data_folders.extend(in_home(&[".var/app"]).iter().flat_map(|apps| children(apps)).map(|app| app.join("data")));
    prefixes.extend(data_folders.iter().map(|data| data.join("wine")));

    let mut parents = in_home(&PREFIXES_IN_A_HOME);
    parents.extend(data_folders.iter().flat_map(|data| PREFIXES_IN_DATA.map(|folder| data.join(folder))));
    let steams = in_home(&STEAM_IN_A_HOME).into_iter().chain(data_folders.iter().map(|data| data.join("Steam")));
    let libraries = steams.flat_map(|steam| steam_libraries(&steam)).filter_map(|library| library.canonicalize().ok());
    let mut seen = HashSet::new();
    parents.extend(libraries.filter(|path| seen.insert(path.clone())).map(|path| path.join("steamapps/compatdata")));
    prefixes.extend(parents.iter().flat_map(|parent| children(parent)));
    prefixes
}

/// Steam's own folder, and those on the lines of its list that read `"path"  "/run/media/card"`.
fn steam_libraries(steam: &Path) -> Vec<PathBuf> {
    let list = Source::open(&steam.join("steamapps/libraryfolders.vdf")).ok();
    let list = list.and_then(|file| file.read_up_to(0, MIB).ok()).unwrap_or_default();
    let path = |line: &str| {
        let quoted = line.trim().strip_prefix("\"path\"")?.trim();
        Some(quoted.strip_prefix('"')?.strip_suffix('"')?.replace(r"\\", r"\").into())
    };
    [steam.into()].into_iter().chain(String::from_utf8_lossy(&list).lines().filter_map(path)).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn write(path: &Path, text: &str) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[test]
    fn the_game_is_found_once_in_each_usual_place_and_nothing_else_is() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path().canonicalize().unwrap();
        let games = [
            "D/Games/Warcraft III/.build.info",
            "Applications/Warcraft III/.build.info",
            "home/Games/warcraft-3/WAR3.MPQ",
            "elsewhere/drive_c/Program Files/Warcraft III/war3.mpq",
            "home/.wine/drive_c/Program Files (x86)/Warcraft III/War3.mpq",
            "home/Games/battlenet/drive_c/Program Files (x86)/Warcraft III/.build.info",
            "home/.local/share/bottles/bottles/Old/drive_c/Warcraft III 1.26/war3.mpq",
            "data/wineprefixes/old/drive_c/Games/War3/war3.mpq",
            "home/.var/app/com.usebottles.bottles/data/bottles/bottles/B/drive_c/Warcraft III/.build.info",
            "home/.var/app/org.winehq.Wine/data/wine/drive_c/Program Files/Warcraft III/war3.mpq",
            "home/.local/share/Steam/steamapps/compatdata/31/pfx/drive_c/Program Files (x86)/Warcraft III/.build.info",
            "home/.var/app/com.valvesoftware.Steam/.local/share/Steam/steamapps/compatdata/7/pfx/drive_c/WC3/war3.mpq",
            "SD card/steamapps/compatdata/32/pfx/drive_c/Program Files (x86)/Warcraft III/.build.info",
        ];
        let others = [
            "home/.wine/drive_c/Program Files (x86)/World of Warcraft/.build.info",
            "home/.wine/drive_c/Program Files/Warcraft III/uninstall.log",
            "home/Documents/old/Warcraft III/war3.mpq",
        ];
        games.iter().chain(&others).for_each(|file| write(&root.join(file), ""));
        let library = format!("\"1\"\n{{\n\t\"path\"\t\t{:?}\n}}", root.join("SD card"));
        write(&root.join("home/.local/share/Steam/steamapps/libraryfolders.vdf"), &library);
        #[cfg(unix)]
        std::os::unix::fs::symlink(".wine", root.join("home/.wine-link")).unwrap();

        let mut found = search(Places {
            home: Some(root.join("home")),
            data: Some(root.join("data")),
            wine_prefix: Some(root.join("elsewhere")),
            drives: vec![root.join("C"), root.join("D")],
            programs: vec![root.join("Applications")],
        });
        let mut expected = games.map(|file| root.join(file).parent().unwrap().to_owned());
        assert_eq!(found[0], expected[1], "a native copy comes first");
        found.sort();
        expected.sort();
        assert_eq!(found, expected);
    }
}

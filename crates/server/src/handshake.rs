//! What the server offers, and what it needs to know of the client.

use gen_lsp_types::Uri;
use lsp_server::{Connection, Request};
use serde_json::{Value, json};

use crate::actions::FIX_ALL;

const INCREMENTAL: u8 = 2;
const WATCHED: &str = "**/{*.yaml,*.yml,*.json,*.template,*.rb,*.toml,*.guard,*baseline*,.cfnlintrc,.gitignore}";

/// Answers `initialize`, and gives the folders of the workspace.
pub fn shake(connection: &Connection) -> anyhow::Result<Vec<Uri>> {
    let (id, client) = connection.initialize_start()?;
    let server = json!({ "name": "stackproof", "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(id, json!({ "capabilities": capabilities(), "serverInfo": server }))?;

    if client["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true {
        let options = json!({ "watchers": [{ "globPattern": WATCHED }] });
        let watch = json!({ "id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": options });
        let request = Request::new(1.into(), "client/registerCapability".into(), json!({ "registrations": [watch] }));
        connection.sender.send(request.into())?;
    }
    let folders = client["workspaceFolders"].as_array().filter(|folders| !folders.is_empty());
    let uris = folders.map_or(vec![&client["rootUri"]], |folders| folders.iter().map(|it| &it["uri"]).collect());
    Ok(uris.into_iter().filter_map(Value::as_str).map(|uri| Uri(uri.to_owned())).collect())
}

fn capabilities() -> Value {
    json!({
        "textDocumentSync": { "openClose": true, "change": INCREMENTAL, "save": true },
        "codeActionProvider": { "codeActionKinds": ["quickfix", FIX_ALL] },
        "completionProvider": { "triggerCharacters": [":", ".", "{", "!", " ", "\""] },
        "definitionProvider": true,
        "documentSymbolProvider": true,
        "hoverProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
    })
}

//! An editor's end of the protocol. The benchmark of the server uses it too.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};
use url::Url;

pub struct Client {
    pub server: Child,
    output: BufReader<ChildStdout>,
    root: Url,
    /// Counts both requests and versions.
    last: i32,
    /// The latest of each file, by its name below the root.
    pub diagnostics: BTreeMap<String, Vec<Value>>,
}

impl Client {
    pub fn start(command: &mut Command, root: &Path) -> Self {
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::inherit()).spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        let root = Url::from_directory_path(root).unwrap();
        let mut client = Self { server, output, root, last: 0, diagnostics: BTreeMap::new() };
        client.request("initialize", json!({ "rootUri": client.root.as_str(), "capabilities": {} })).unwrap();
        client.notify("initialized", json!({}));
        client
    }

    pub fn uri(&self, name: &str) -> String {
        self.root.join(name).unwrap().into()
    }

    pub fn name(&self, uri: &str) -> String {
        uri.strip_prefix(self.root.as_str()).unwrap_or(uri).to_owned()
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.to_owned(), params).into());
    }

    /// By the time of the answer, the diagnostics of all earlier edits have arrived.
    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, String> {
        self.last += 1;
        self.send(Request::new(self.last.into(), method.to_owned(), params).into());
        loop {
            if let Message::Response(response) = self.receive() {
                return response.response_result.map_err(|error| error.message);
            }
        }
    }

    pub fn open(&mut self, name: &str, text: &str) {
        self.last += 1;
        let file = json!({ "uri": self.uri(name), "languageId": "yaml", "version": self.last, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": file }));
        self.await_diagnostics();
    }

    /// Makes one change, and waits for the diagnostics of that version.
    pub fn change(&mut self, name: &str, change: Value) {
        self.last += 1;
        let file = json!({ "uri": self.uri(name), "version": self.last });
        self.notify("textDocument/didChange", json!({ "textDocument": file, "contentChanges": [change] }));
        self.await_diagnostics();
    }

    pub fn stop(mut self) {
        self.request("shutdown", Value::Null).unwrap();
        self.notify("exit", Value::Null);
        assert!(self.server.wait().unwrap().success());
    }

    fn await_diagnostics(&mut self) {
        while !matches!(self.receive(), Message::Notification(note) if note.params["version"] == self.last) {}
    }

    fn send(&mut self, message: Message) {
        message.write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn receive(&mut self) -> Message {
        let message = Message::read(&mut self.output).unwrap().expect("the server left");
        if let Message::Notification(Notification { method, params }) = &message {
            assert_eq!(method, "textDocument/publishDiagnostics", "{params}");
            let name = self.name(params["uri"].as_str().unwrap());
            self.diagnostics.insert(name, params["diagnostics"].as_array().unwrap().clone());
        }
        message
    }
}

//! The real components, mounted in a browser and typed into. `wasm-pack test` runs these.

#![cfg(all(target_arch = "wasm32", feature = "web"))]

use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, Event, EventInit, HtmlElement, HtmlInputElement};

wasm_bindgen_test_configure!(run_in_browser);

struct Page {
    root: Element,
    unmount: Option<Box<dyn FnOnce()>>,
}

impl Page {
    async fn open(address: &str) -> Self {
        let window = web_sys::window().unwrap();
        window.local_storage().unwrap().unwrap().clear().unwrap();
        window.session_storage().unwrap().unwrap().clear().unwrap();
        window.history().unwrap().replace_state_with_url(&0.into(), "", Some(address)).unwrap();
        let document = window.document().unwrap();
        let root = document.create_element("div").unwrap();
        document.body().unwrap().append_child(&root).unwrap();
        let app = locks_and_rockets::mount(root.clone());
        yew::scheduler::flush().await;
        Self { root, unmount: Some(Box::new(|| app.destroy())) }
    }

    fn find(&self, selector: &str) -> Element {
        self.root.query_selector(selector).unwrap().expect(selector)
    }

    fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    fn value(&self, selector: &str) -> String {
        self.find(selector).unchecked_into::<HtmlInputElement>().value()
    }

    async fn type_into(&self, selector: &str, text: &str) {
        let field: HtmlInputElement = self.find(selector).unchecked_into();
        field.set_value(text);
        let options = EventInit::new();
        options.set_bubbles(true);
        field.dispatch_event(&Event::new_with_event_init_dict("input", &options).unwrap()).unwrap();
        yew::scheduler::flush().await;
    }

    async fn click(&self, selector: &str) {
        self.find(selector).unchecked_into::<HtmlElement>().click();
        yew::scheduler::flush().await;
    }

    async fn answer(&self, answers: &[&str]) {
        for answer in answers {
            self.type_into("#answer", answer).await;
            self.click("#answer + button").await;
        }
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.unmount.take().unwrap()();
        self.root.remove();
    }
}

#[wasm_bindgen_test]
async fn the_escape_room_plays_the_handouts_run() {
    let page = Page::open("#/escape-room").await;
    let values = ["45", "23", "67", "12", "89", "34"];
    page.answer(&["Alex3", "Code7"]).await;
    page.answer(&values).await;
    assert!(values.iter().all(|value| !page.text(".columns").contains(value)));

    let position: usize =
        page.text("[for=answer]").matches(char::is_numeric).next().unwrap().parse().unwrap();
    let recalled = values[position - 1];
    page.answer(&[recalled]).await;
    let run = include_str!("cases/transcripts/escape-room.txt");
    let run =
        run.replace("Re-enter value 3: 67", &format!("Re-enter value {position}: {recalled}"));
    assert_eq!(page.text("#transcript"), run);
}

#[wasm_bindgen_test]
async fn the_lock_plays_the_handouts_run_and_keeps_refused_text() {
    let page = Page::open("#/lock").await;
    page.answer(&["14", "twenty"]).await;
    assert!(page.text("#answer-refusal").contains("not a number"));
    assert_eq!(page.value("#answer"), "twenty");
    page.answer(&["20", "30", "13", "17", "31"]).await;
    assert_eq!(page.text("#transcript"), include_str!("cases/transcripts/lock.txt"));
}

#[wasm_bindgen_test]
async fn a_challenge_plays_the_handouts_tournament() {
    let run = include_str!("cases/transcripts/guess-tournament.txt");
    let guesses: Vec<&str> = run.lines().filter(|line| line.parse::<u8>().is_ok()).collect();
    let page = Page::open("#/guess?challenge=1-3add172e9880").await;
    page.answer(&guesses).await;
    assert_eq!(page.text("#transcript"), run);
    assert_eq!(page.text(".score"), "7/10");
}

#[wasm_bindgen_test]
async fn the_rocket_follows_its_fields() {
    let page = Page::open("#/rocket").await;
    assert_eq!(page.text("#transcript"), include_str!("cases/transcripts/rocket.txt"));
    page.type_into("#size", "3").await;
    page.type_into("#boosters", "1").await;
    assert_eq!(page.text("pre#rocket"), include_str!("cases/rockets/size-3-boosters-1.txt"));
}

#[wasm_bindgen_test]
async fn the_cipher_follows_its_fields_and_cracks() {
    let page = Page::open("#/cipher").await;
    page.type_into("#message", "Uptown Funk").await;
    page.type_into("#key", "7").await;
    assert_eq!(page.text("#transcript"), include_str!("cases/transcripts/cipher-encrypt.txt"));
    page.type_into("#message", "Zuyt|s%Kzsp").await;
    page.click("#crack").await;
    assert_eq!((page.value("#key"), page.text("#result")), ("5".into(), "Uptown Funk".into()));
}

/// The test runner's page has no worker to start.
#[wasm_bindgen_test]
async fn without_its_worker_the_checker_says_so_and_gives_no_verdict() {
    let page = Page::open("#/check").await;
    page.type_into("#run", include_str!("cases/runs/guess-no-abs.txt")).await;
    assert!(page.text("#checker-refusal").contains("could not start"));
    assert_eq!(page.find("#verdict").get_attribute("data-verdict"), None);
}

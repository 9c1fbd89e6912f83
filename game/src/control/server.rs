//! Serves the built-in page, on a thread of its own, to those who have the code.

use super::{
    protocol::{Counts, MOST_BYTES},
    socket::attend,
};
use boresight_sim::frame::Call;
use http_body_util::Full;
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use hyper_tungstenite::tungstenite::{Utf8Bytes, protocol::WebSocketConfig};
use hyper_util::rt::TokioIo;
use std::{
    convert::Infallible,
    io,
    sync::{Arc, atomic::AtomicBool, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};
use tokio::{
    net::TcpListener,
    sync::{Semaphore, oneshot, watch},
    time::{sleep, timeout},
};

pub const MOST_VIEWERS: usize = 16;
/// Connections that are not yet consoles, and the time that each has to ask and be answered.
const CALLERS: (usize, Duration) = (64, Duration::from_secs(3));
/// Calls that can wait for the next tick.
const MOST_WAITING: usize = 64;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'";

const PAGE: [(&str, &str, &str); 10] = [
    ("", "text/html; charset=utf-8", include_str!("../../console/page/index.html")),
    ("console.css", "text/css", include_str!("../../console/page/console.css")),
    ("console.js", "text/javascript", include_str!("../../console/page/console.js")),
    ("link.js", "text/javascript", include_str!("../../console/page/link.js")),
    ("map.js", "text/javascript", include_str!("../../console/page/map.js")),
    ("memory.js", "text/javascript", include_str!("../../console/page/memory.js")),
    ("next-step.js", "text/javascript", include_str!("../../console/page/next-step.js")),
    ("panels.js", "text/javascript", include_str!("../../console/page/panels.js")),
    ("profile.js", "text/javascript", include_str!("../../console/page/profile.js")),
    ("screen.js", "text/javascript", include_str!("../../console/page/screen.js")),
];

/// The latest message of each type. A console that falls behind skips to these, so nothing piles up.
#[derive(Clone, Default)]
pub struct Board {
    pub mission: Option<Utf8Bytes>,
    pub track: Option<Utf8Bytes>,
    pub state: Utf8Bytes,
    pub counts: Counts,
}

pub struct Shared {
    pub board: watch::Sender<Board>,
    pub calls: mpsc::SyncSender<Call>,
    pub ready: AtomicBool,
    code: String,
    seats: Arc<Semaphore>,
}

impl Shared {
    pub fn viewers(&self) -> usize {
        MOST_VIEWERS - self.seats.available_permits()
    }
}

pub struct Server {
    pub shared: Arc<Shared>,
    pub calls: mpsc::Receiver<Call>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(listener: std::net::TcpListener, code: String, state: String) -> io::Result<Self> {
        let (sender, calls) = mpsc::sync_channel(MOST_WAITING);
        let shared = Arc::new(Shared {
            board: watch::Sender::new(Board { state: state.into(), ..Board::default() }),
            calls: sender,
            ready: false.into(),
            code,
            seats: Semaphore::new(MOST_VIEWERS).into(),
        });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        runtime.spawn(accept(listener, shared.clone()));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new()
            .name("mission control".into())
            .spawn(move || _ = runtime.block_on(stopped))?;
        Ok(Self { shared, calls, running: Some((stop, thread)) })
    }

    pub fn post(&self, change: impl FnOnce(&mut Board)) {
        self.shared.board.send_modify(change);
    }
}

impl Drop for Server {
    /// Waits, so that the port is free to be opened again.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let callers = Arc::new(Semaphore::new(CALLERS.0));
    while let Ok(permit) = callers.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file handles, most likely.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        _ = stream.set_nodelay(true);
        let shared = shared.clone();
        tokio::spawn(async move {
            let service =
                service_fn(|request| std::future::ready(Ok::<_, Infallible>(answer(request, &shared))));
            let connection = http1::Builder::new()
                .max_buf_size(16 << 10)
                .serve_connection(TokioIo::new(stream), service)
                .with_upgrades();
            _ = timeout(CALLERS.1, connection).await;
            drop(permit);
        });
    }
}

/// Takes as long whichever letter is wrong.
fn is_code(given: &str, code: &str) -> bool {
    given.len() == code.len() && given.bytes().zip(code.bytes()).fold(0, |wrong, (a, b)| wrong | (a ^ b)) == 0
}

fn answer(request: Request<Incoming>, shared: &Arc<Shared>) -> Response<Full<Bytes>> {
    let path = request.uri().path().trim_start_matches('/');
    let (code, name) = path.split_once('/').map_or((path, None), |(code, name)| (code, Some(name)));
    match (name, PAGE.iter().find(|(known, ..)| Some(*known) == name)) {
        _ if !is_code(code, &shared.code) => {
            refusal(StatusCode::NOT_FOUND, "Open the whole link that the game shows. It is new each time.")
        }
        _ if request.method() != Method::GET => refusal(StatusCode::METHOD_NOT_ALLOWED, "Only GET."),
        (Some("socket"), _) => upgrade(request, shared),
        (_, Some((_, kind, text))) => reply(StatusCode::OK, kind, text),
        (None, _) => {
            let mut moved = refusal(StatusCode::TEMPORARY_REDIRECT, "");
            moved
                .headers_mut()
                .extend(HeaderValue::try_from(format!("/{code}/")).map(|to| (header::LOCATION, to)));
            moved
        }
        _ => refusal(StatusCode::NOT_FOUND, "No such page."),
    }
}

fn upgrade(mut request: Request<Incoming>, shared: &Arc<Shared>) -> Response<Full<Bytes>> {
    let header = |name| request.headers().get(name).map(HeaderValue::as_bytes);
    // A browser always names the page that asks. A program names none, and has shown the code.
    if header(header::ORIGIN)
        .is_some_and(|origin| header(header::HOST).is_none_or(|host| origin != [b"http://", host].concat()))
    {
        return refusal(StatusCode::FORBIDDEN, "Only the game's own page may connect.");
    }
    let Ok(seat) = shared.seats.clone().try_acquire_owned() else {
        return refusal(StatusCode::SERVICE_UNAVAILABLE, "Every seat in mission control is taken.");
    };
    let limits = WebSocketConfig::default()
        .max_message_size(Some(MOST_BYTES))
        .max_frame_size(Some(MOST_BYTES))
        .read_buffer_size(2 * MOST_BYTES);
    let Ok((response, socket)) = hyper_tungstenite::upgrade(&mut request, Some(limits)) else {
        return refusal(StatusCode::BAD_REQUEST, "This is a WebSocket.");
    };
    let shared = shared.clone();
    tokio::spawn(async move {
        if let Ok(Ok(socket)) = timeout(CALLERS.1, socket).await {
            attend(socket, &shared).await;
        }
        drop(seat);
    });
    response
}

fn refusal(status: StatusCode, words: &'static str) -> Response<Full<Bytes>> {
    reply(status, "text/plain", words)
}

fn reply(status: StatusCode, kind: &'static str, text: &'static str) -> Response<Full<Bytes>> {
    let mut response = Response::new(text.into());
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
        (header::CONNECTION, "close"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

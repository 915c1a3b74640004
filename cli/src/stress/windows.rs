//! A run on Windows: a job object, which holds every descendant and kills them when it is closed.

#![allow(unsafe_code, reason = "process control")]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{FILETIME, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounts,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Peaks, JOBOBJECTINFOCLASS,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, GetSystemTimes, GetThreadTimes, OpenThread, ResumeThread,
    THREAD_QUERY_INFORMATION, THREAD_SUSPEND_RESUME,
};

use super::launch::Launch;
use super::spent::{Ended, GLANCE, Glance, Spent};

/// Windows closes our jobs however we end, so there is no signal to watch for.
pub struct ProcessMonitor(Instant);

impl ProcessMonitor {
    #[allow(clippy::unnecessary_wraps, reason = "as on Unix")]
    pub fn new() -> io::Result<Self> {
        // A child inherits this, and so a crash or a missing library ends it with no dialog to wait on.
        // SAFETY: the call touches no memory.
        unsafe {
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX)
        };
        Ok(Self(Instant::now()))
    }

    pub fn clock(&self) -> Duration {
        self.0.elapsed()
    }
}

/// A copy of this command shares our console, which tells it of Ctrl-C too.
pub fn ending_of(_: &Child) -> impl FnOnce() + Send + use<> {
    || {}
}

pub struct Running {
    job: Job,
    child: Child,
    first_thread: OwnedHandle,
    /// At the last glance, the CPU time of the run and the idle time of the machine.
    glanced: (Duration, Duration),
}

impl Running {
    /// Starts a program with these three streams. The inner error is the program's; the outer, ours.
    pub fn start(
        _: &ProcessMonitor,
        launch: &Launch,
        [stdin, stdout, stderr]: [Stdio; 3],
    ) -> io::Result<io::Result<Self>> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // It is suspended until it is in the job, so that it can start nothing outside.
        let mut program = Command::new(&launch.words[0]);
        launch
            .settle(&mut program)
            .args(&launch.words[1..])
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr);
        let mut child = match program.creation_flags(CREATE_SUSPENDED).spawn() {
            Ok(child) => child,
            Err(error) => return Ok(Err(error)),
        };
        let assigned = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
        let first_thread =
            assigned.and_then(|()| resume(child.id())).inspect_err(|_| drop(child.kill()))?;
        Ok(Ok(Self { job, child, first_thread, glanced: (Duration::ZERO, idle_time()?) }))
    }

    /// Waits for the first process to end, and says whether it has.
    pub fn ends_soon(&mut self) -> io::Result<bool> {
        let began = Instant::now();
        while self.child.try_wait()?.is_none() {
            if began.elapsed() >= GLANCE {
                return Ok(false);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(true)
    }

    /// A run is idle if it has done no work although a core was free.
    pub fn glance(&mut self) -> io::Result<Glance> {
        let (spent, idle) = (self.spent()?, idle_time()?);
        let before = std::mem::replace(&mut self.glanced, (spent.time, idle));
        Ok(Glance { spent, is_idle: spent.time == before.0 && idle > before.1 })
    }

    /// Kills whatever is left.
    pub fn finish(mut self) -> io::Result<Ended> {
        let spent = self.spent()?;
        drop(self.job);
        Ok(Ended { spent, status: self.child.wait()? })
    }

    fn spent(&self) -> io::Result<Spent> {
        let accounts = self.query::<Accounts>(JobObjectBasicAccountingInformation)?;
        let time =
            Duration::from_nanos(100 * (accounts.TotalUserTime + accounts.TotalKernelTime) as u64);
        let peak = self.query::<Peaks>(JobObjectExtendedLimitInformation)?.PeakProcessMemoryUsed;
        // Wine keeps no accounts for a job, but does for a thread.
        let (thread, [mut began, mut ended, mut kernel, mut user]) =
            (self.first_thread.as_raw_handle(), [FILETIME::default(); 4]);
        // SAFETY: the thread is open, and each pointer is to a live local.
        succeeded(unsafe {
            GetThreadTimes(thread, &mut began, &mut ended, &mut kernel, &mut user)
        })?;
        Ok(Spent { time: time.max(span(kernel) + span(user)), peak: peak as u64 })
    }

    /// `T` is the structure of `class`.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> io::Result<T> {
        let (mut facts, job, size) = (T::default(), self.job.handle() as _, size_of::<T>() as u32);
        // SAFETY: the job is open, and the call writes at most the size given, into plain integers.
        succeeded(unsafe {
            QueryInformationJobObject(job, class, (&raw mut facts).cast(), size, ptr::null_mut())
        })?;
        Ok(facts)
    }
}

fn idle_time() -> io::Result<Duration> {
    let mut idle = FILETIME::default();
    // SAFETY: the one pointer that is not null is to a live local.
    succeeded(unsafe { GetSystemTimes(&mut idle, ptr::null_mut(), ptr::null_mut()) })?;
    Ok(span(idle))
}

fn span(time: FILETIME) -> Duration {
    100 * Duration::from_nanos(u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime))
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Lets the one thread of a new, suspended process run, and returns it.
fn resume(process: u32) -> io::Result<OwnedHandle> {
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    let owned = |handle: *mut _| match handle {
        _ if handle == INVALID_HANDLE_VALUE || handle.is_null() => Err(io::Error::last_os_error()),
        // SAFETY: the handle has just been opened, and has no other owner.
        _ => Ok(unsafe { OwnedHandle::from_raw_handle(handle) }),
    };
    // SAFETY: each handle is open, and `entry` is live and knows its size.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        let mut is_listed = Thread32First(threads.as_raw_handle(), &mut entry) != 0;
        while is_listed && entry.th32OwnerProcessID != process {
            is_listed = Thread32Next(threads.as_raw_handle(), &mut entry) != 0;
        }
        if !is_listed {
            return Err(io::Error::last_os_error());
        }
        let thread = owned(OpenThread(
            THREAD_SUSPEND_RESUME | THREAD_QUERY_INFORMATION,
            0,
            entry.th32ThreadID,
        ))?;
        if ResumeThread(thread.as_raw_handle()) == u32::MAX {
            Err(io::Error::last_os_error())
        } else {
            Ok(thread)
        }
    }
}

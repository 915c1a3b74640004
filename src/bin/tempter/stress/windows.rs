//! A run on Windows: a job object, which holds every descendant and kills them when it is closed.

#![allow(unsafe_code, reason = "process control")]

use std::ffi::OsString;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{io, ptr};

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_NOGPFAULTERRORBOX, SetErrorMode};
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
    CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME,
};

use super::usage::Usage;

/// Windows closes our jobs however we end, so there is no signal to watch for.
pub struct Warden(Instant);

impl Warden {
    #[allow(clippy::unnecessary_wraps, reason = "as on Unix")]
    pub fn new() -> io::Result<Self> {
        // A child inherits this, and so a crash ends it with no dialog to wait on.
        // SAFETY: the call touches no memory.
        unsafe { SetErrorMode(SEM_NOGPFAULTERRORBOX) };
        Ok(Self(Instant::now()))
    }

    pub fn clock(&self) -> Duration {
        self.0.elapsed()
    }
}

pub struct Running {
    job: Job,
    child: Child,
}

impl Running {
    /// Starts `command` with these three streams. The inner error is the program's; the outer, ours.
    pub fn start(
        _: &Warden,
        command: &[OsString],
        [stdin, stdout, stderr]: [Stdio; 3],
        _: bool,
    ) -> io::Result<io::Result<Self>> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // It is suspended until it is in the job, so that it can start nothing outside.
        let mut program = Command::new(&command[0]);
        program.args(&command[1..]).stdin(stdin).stdout(stdout).stderr(stderr);
        let mut child = match program.creation_flags(CREATE_SUSPENDED).spawn() {
            Ok(child) => child,
            Err(error) => return Ok(Err(error)),
        };
        let assigned = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
        assigned.and_then(|()| resume(child.id())).inspect_err(|_| drop(child.kill()))?;
        Ok(Ok(Self { job, child }))
    }

    /// The status of the first process, once it has ended.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn peak(&self) -> u64 {
        self.query::<Peaks>(JobObjectExtendedLimitInformation).PeakProcessMemoryUsed as u64
    }

    pub fn time(&self) -> Duration {
        let accounts = self.query::<Accounts>(JobObjectBasicAccountingInformation);
        Duration::from_nanos(100 * (accounts.TotalUserTime + accounts.TotalKernelTime) as u64)
    }

    /// Kills whatever is left.
    pub fn finish(mut self) -> Usage {
        let usage = Usage { time: self.time(), peak: self.peak() };
        drop(self.job);
        // It can only have ended already.
        let _ = self.child.wait();
        usage
    }

    /// `T` is the structure of `class`. It stays zero if the system does not fill it.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (mut facts, job) = (T::default(), self.job.handle() as _);
        // SAFETY: the job is open, and the call writes at most the size given, into plain integers.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                (&raw mut facts).cast(),
                size_of::<T>() as u32,
                ptr::null_mut(),
            )
        };
        facts
    }
}

/// Lets the one thread of a new, suspended process run.
fn resume(process: u32) -> io::Result<()> {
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
        let thread = owned(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        if ResumeThread(thread.as_raw_handle()) == u32::MAX {
            Err(io::Error::last_os_error())
        } else {
            Ok(())
        }
    }
}

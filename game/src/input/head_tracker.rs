//! Head tracking over opentrack's UDP protocol.

use boresight_sim::world::geometry::{FORWARD, Quat, RIGHT, UP, Vec3};
use std::{
    io,
    net::{Ipv4Addr, UdpSocket},
};

/// The head stays inside the canopy.
const REACH_M: f64 = 0.2;
/// With no packet for this long, the head goes back to the centre.
const SILENCE_S: f64 = 1.0;
/// A flood cannot hold up a frame.
const MOST_PACKETS: usize = 256;

/// Where the head is and how it is turned, in the aircraft's own axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeadPose {
    pub position: Vec3,
    pub orientation: Quat,
}

impl HeadPose {
    /// Six little-endian doubles: centimetres left, up and back, then degrees of yaw to the right,
    /// pitch up and roll to the left.
    pub(crate) fn from_packet(packet: &[u8]) -> Option<Self> {
        let (doubles, []) = packet.as_chunks() else { return None };
        let values: [f64; 6] = <[[u8; 8]; 6]>::try_from(doubles).ok()?.map(f64::from_le_bytes);
        let [left, up, back, yaw, pitch, roll] = values;
        let turn = |axis: Vec3, degrees: f64| Quat::from_scaled_axis(axis * degrees.to_radians());
        values.iter().all(|value| value.abs() <= 1000.0).then(|| Self {
            position: ((UP * up - RIGHT * left - FORWARD * back) / 100.0).cap_magnitude(REACH_M),
            orientation: turn(-UP, yaw) * turn(RIGHT, pitch) * turn(-FORWARD, roll),
        })
    }
}

/// Listens on this computer only.
pub struct HeadTracker {
    socket: UdpSocket,
    pose: Option<HeadPose>,
    silent_s: f64,
}

impl HeadTracker {
    pub fn listen(port: u16) -> io::Result<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, port))?;
        socket.set_nonblocking(true)?;
        Ok(Self { socket, pose: None, silent_s: 0.0 })
    }

    /// Lets `dt` seconds pass, and returns the latest pose if a tracker is sending.
    pub fn poll(&mut self, dt: f64) -> Option<HeadPose> {
        self.silent_s += dt;
        // Longer than a packet, so that a long one is not cut to fit.
        let mut packet = [0; 64];
        for _ in 0..MOST_PACKETS {
            let Ok(length) = self.socket.recv(&mut packet) else { break };
            if let Some(pose) = HeadPose::from_packet(&packet[..length]) {
                (self.pose, self.silent_s) = (Some(pose), 0.0);
            }
        }
        self.pose.filter(|_| self.silent_s < SILENCE_S)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packet(values: [f64; 6]) -> Vec<u8> {
        values.into_iter().flat_map(f64::to_le_bytes).collect()
    }

    #[test]
    fn a_packet_moves_the_head_bad_ones_do_not_and_silence_centres_it() {
        let mut tracker = HeadTracker::listen(0).unwrap();
        let (sender, address) =
            (UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), tracker.socket.local_addr().unwrap());
        assert!(address.ip().is_loopback());
        let good = packet([0.0, 5.0, 0.0, 90.0, 30.0, 0.0]);
        for bytes in [
            good.clone(),
            vec![0; 47],
            vec![0; 56],
            vec![0; 900],
            Vec::new(),
            packet([f64::NAN; 6]),
            packet([1e300; 6]),
        ] {
            sender.send_to(&bytes, address).unwrap();
        }
        let pose = (0..1_000_000).find_map(|_| tracker.poll(0.0)).unwrap();
        assert!((pose.position - UP * 0.05).norm() < 1e-9);
        assert!((pose.orientation * FORWARD - (RIGHT * 0.75f64.sqrt() + UP * 0.5)).norm() < 1e-9);
        assert_eq!(tracker.poll(2.0), None);
    }
}

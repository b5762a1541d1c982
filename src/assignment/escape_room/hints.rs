//! How to go about each rule of the escape room, without the code.

use super::RoomRule;

pub fn hint(rule: RoomRule) -> &'static str {
    use RoomRule::*;
    match rule {
        Digits => {
            "Read both names, and go through their characters one at a time. Where one is a digit, add the number that it stands for, which is not its character code, and print the total."
        }
        Length => {
            "Remember whether you met any digit. If you did not, the key comes from the lengths of the two names instead."
        }
        Values => {
            "Read the values in a loop that counts them. Keep them in an array, since you will need one of them again."
        }
        Positions => {
            "Stretch `Math.random()` by the number of values and cut off the decimals, then ask for the value at that position. The player counts from 1."
        }
        MemoryCheck => {
            "Compare the answer with the value that you kept for that position, and say whether it is right. An array counts from 0, and the player from 1."
        }
        Retry => {
            "Put the reading of the values and the question inside one loop, which repeats until the answer is right. Anything that you add up must start afresh each time."
        }
        Average => {
            "Divide the sum by the number of values, and let `printf` round it. Dividing one `int` by another drops the decimals."
        }
        SmallKeys => {
            "For each number, ask two things: does the key divide it, and is the key its ones digit or its tens digit? Test for both at once before either alone."
        }
        KeyOne => {
            "Every number can be divided by 1, so skip that test for this key and look only at the digits."
        }
        LargeKeys => {
            "Compare the key with one digit at a time. Searching the number's text would find a longer key too."
        }
        KeyZero => {
            "Dividing by 0 crashes, and so does taking the remainder, so look at the key first."
        }
        Time => {
            "Whole-number division tells how many hours fit into the seconds, and the remainder is left for the minutes and seconds. `printf` can pad a number with zeros."
        }
        Messages => {
            "Choose by the hours alone. Several cases of a `switch` can share a message, and one message must not run on into the next."
        }
        Anomaly => {
            "Let the hours go on past the end of the day. The `default` of a `switch` catches whatever no case does."
        }
        MasterCode => {
            "A remainder gives a number's last digit, and dividing again and again leaves its first. Count the BUZZ words while you print the pattern."
        }
        Escape => {
            "A number is even if dividing it by 2 leaves no remainder. Print exactly one of the two outcomes."
        }
    }
}

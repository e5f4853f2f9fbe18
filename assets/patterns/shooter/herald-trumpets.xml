<?xml version="1.0"?>
<!-- A fanfare that widens note by note: stay close to its middle, where the notes alternate. -->
<bulletml>
  <action label="top">
    <wait>60</wait>
    <fire><direction type="aim">0</direction><speed>2</speed><bullet label="dart"/></fire>
    <wait>16</wait>
    <fire><direction type="aim">-4.5</direction><speed>2</speed><bullet label="dart"/></fire>
    <fire><direction type="sequence">9</direction><speed>2</speed><bullet label="dart"/></fire>
    <wait>16</wait>
    <fire><direction type="aim">-9</direction><speed>2</speed><bullet label="dart"/></fire>
    <repeat><times>2</times><action>
      <fire><direction type="sequence">9</direction><speed>2</speed><bullet label="dart"/></fire>
    </action></repeat>
    <wait>16</wait>
    <actionRef label="fan"><param>2+$rank</param></actionRef>
  </action>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="fan">
    <fire><direction type="aim">-9*($1-$1%1)</direction><speed>2</speed><bullet label="dart"/></fire>
    <repeat><times>2*($1-$1%1)</times><action>
      <fire><direction type="sequence">9</direction><speed>2</speed><bullet label="dart"/></fire>
    </action></repeat>
  </action>
</bulletml>

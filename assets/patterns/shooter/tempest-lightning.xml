<?xml version="1.0"?>
<!-- A bolt is drawn towards you, hangs, and strikes along its line: leave the line while it hangs. -->
<bulletml>
  <action label="top">
    <wait>10</wait>
    <repeat><times>1.4+2*$rank</times><action>
      <fire><direction type="aim">0</direction><speed>5</speed><bulletRef label="starLeader"/></fire>
      <wait>60</wait>
    </action></repeat>
  </action>
  <bullet label="starLeader"><action>
    <changeDirection><direction type="relative">30</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <actionRef label="leg"><param>30</param><param>70</param></actionRef>
    <changeDirection><direction type="relative">-60</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <actionRef label="leg"><param>-30</param><param>63</param></actionRef>
    <changeDirection><direction type="relative">60</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <actionRef label="leg"><param>30</param><param>56</param></actionRef>
    <changeDirection><direction type="relative">-60</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <actionRef label="leg"><param>-30</param><param>49</param></actionRef>
    <vanish/>
  </action></bullet>
  <!-- $1 is the slant of the leg, and $2 the time left until the strike. -->
  <action label="leg">
    <fire>
      <direction type="relative">0</direction><speed>0.02</speed>
      <bulletRef label="roundSpark"><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="relative">0</direction><speed>0.02</speed>
      <bulletRef label="roundSpark"><param>$1</param><param>$2-2</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="relative">0</direction><speed>0.02</speed>
      <bulletRef label="roundSpark"><param>$1</param><param>$2-4</param></bulletRef>
    </fire>
    <wait>2</wait>
  </action>
  <bullet label="roundSpark"><action>
    <wait>$2</wait>
    <changeDirection><direction type="relative">-$1</direction><term>1</term></changeDirection>
    <changeSpeed><speed>2.1</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>
